"""The centroid gates, which decide whether an area's vector is forwarded."""
