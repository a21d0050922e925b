is_doing:
  target:
    entity:
      - integration: home_activity
        domain: sensor
        device_class: enum
      - integration: home_activity
        domain: binary_sensor
        # Gates have no class.
        device_class: [occupancy, presence]
  fields:
    activity:
      # A state selector would stay disabled for a device or an area: the editor cannot resolve
      # those through a filter by integration.
      selector:
        select:
          multiple: true
          custom_value: true
          translation_key: activity
          options:
            - away
            - sleeping
            - cooking
            - eating
            - washing_dishes
            - bathroom
            - showering
            - toileting
            - working
            - watching_tv
            - relaxing
            - other
            - empty
            - home
            - night
            - holiday
    behavior:
      required: true
      default: any
      selector:
        automation_behavior:
          mode: condition
    min_confidence:
      selector:
        number:
          min: 0
          max: 1
          step: 0.05
          mode: slider
    for:
      selector:
        duration:
