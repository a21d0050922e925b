blueprint:
  name: Actions when an activity starts or ends
  description: >-
    Runs actions when the household or a resident starts an activity, or one starts in an area, and
    other actions when it is over.
  domain: automation
  homeassistant:
    min_version: 2026.10.0
  input:
    sensor:
      name: Who or where
      description: The activity sensor of the household, a resident or an area.
      default: sensor.home_activity
      selector:
        entity:
          filter:
            integration: home_activity
            domain: sensor
            device_class: enum
    activity:
      name: Activity
      description: Pick one, or type the name of one of your own.
      selector:
        select:
          custom_value: true
          options:
            - { value: away, label: Away }
            - { value: sleeping, label: Sleeping }
            - { value: cooking, label: Cooking }
            - { value: eating, label: Eating }
            - { value: washing_dishes, label: Washing dishes }
            - { value: bathroom, label: Bathroom }
            - { value: showering, label: Showering }
            - { value: toileting, label: Toileting }
            - { value: working, label: Working }
            - { value: watching_tv, label: Watching TV }
            - { value: relaxing, label: Relaxing }
    start_actions:
      name: When it starts
      default: []
      selector:
        action:
    end_actions:
      name: When it is over
      default: []
      selector:
        action:
    min_confidence:
      name: Least confidence
      description: How sure the start must be.
      default: 0
      selector:
        number:
          min: 0
          max: 1
          step: 0.05
    duration:
      name: For at least
      description: How long it must have gone on, and how long it must have been over.
      default:
        seconds: 30
      selector:
        duration:
    only_if:
      name: Only start if
      description: Further conditions, such as the sun being down.
      default: []
      selector:
        condition:

mode: restart

triggers:
  - id: started
    trigger: home_activity.activity_started
    target:
      entity_id: !input sensor
    options:
      activity: !input activity
      min_confidence: !input min_confidence
      for: !input duration
  - id: ended
    trigger: home_activity.activity_ended
    target:
      entity_id: !input sensor
    options:
      activity: !input activity
      for: !input duration
      lasted: !input duration

actions:
  - if:
      - condition: trigger
        id: ended
    then: !input end_actions
    else:
      - and: !input only_if
      - sequence: !input start_actions
