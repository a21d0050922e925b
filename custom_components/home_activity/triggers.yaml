activity_started:
  target: &target
    entity:
      integration: home_activity
      domain: sensor
      device_class: enum
  fields:
    activity: &activity
      context:
        filter_target: target
      selector:
        state:
          multiple: true
          hide_states: [unavailable, unknown]
    min_confidence: &min_confidence
      selector:
        number:
          min: 0
          max: 1
          step: 0.05
          mode: slider
    for: &duration
      selector:
        duration:

activity_ended:
  target: *target
  fields:
    activity: *activity
    min_confidence: *min_confidence
    for: *duration
    lasted: *duration
