is_doing:
  target:
    entity:
      integration: home_activity
      domain: sensor
      device_class: enum
  fields:
    activity:
      required: true
      context:
        filter_target: target
      selector:
        state:
          multiple: true
          hide_states: [unavailable, unknown]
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
