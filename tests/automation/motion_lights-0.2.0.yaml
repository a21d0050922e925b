blueprint:
  name: Motion lights that know what is going on
  description: >-
    Turns lights on at motion, but not over a sleeper or a film. They stay on over someone who
    sits still, and go off once the area is empty.
  domain: automation
  source_url: https://github.com/OWNER/home-activity/blob/main/blueprints/automation/home_activity/motion_lights.yaml
  homeassistant:
    min_version: 2026.10.0
  input:
    motion:
      name: Motion sensors
      selector:
        entity:
          multiple: true
          filter:
            domain: binary_sensor
            device_class: [motion, occupancy, presence]
    lights:
      name: Lights
      selector:
        target:
          entity:
            domain: light
    area:
      name: The area's activity
      description: Such as sensor.home_activity_kitchen.
      selector:
        entity:
          filter:
            integration: home_activity
            domain: sensor
            device_class: enum
    dark:
      name: Stay off during
      description: Pick activities, or type the id of one of your own.
      default: [sleeping, watching_tv]
      selector:
        select:
          multiple: true
          custom_value: true
          options:
            - { value: sleeping, label: Sleeping }
            - { value: watching_tv, label: Watching TV }
            - { value: relaxing, label: Relaxing }
    wait:
      name: Wait before switching off
      description: How long there must have been no motion, with nobody there who needs the light.
      default:
        minutes: 2
      selector:
        duration:
    only_if:
      name: Only switch on if
      description: Further conditions, such as the sun being down.
      default: []
      selector:
        condition:

mode: queued

trigger_variables:
  motion: !input motion
  area: !input area
  dark: !input dark

triggers:
  - id: moved
    trigger: state
    entity_id: !input motion
    from: "off"
    to: "on"
  # Someone got up, and their motion began while they still counted as asleep.
  - id: moved
    trigger: template
    value_template: "{{ has_value(area) and states(area) not in dark + ['empty'] }}"
    for:
      minutes: 1
  # While the area's activity is not known, these are ordinary motion lights.
  - id: not_needed
    trigger: template
    value_template: >-
      {{ motion | select('is_state', 'on') | list | count == 0
         and (not has_value(area) or states(area) in dark + ['empty']) }}
    for: !input wait

actions:
  - choose:
      - conditions:
          - condition: trigger
            id: not_needed
        sequence:
          - action: light.turn_off
            target: !input lights
      - conditions:
          - "{{ states(area) not in dark }}"
          - "{{ motion | select('is_state', 'on') | list | count > 0 }}"
          - >-
            {{ trigger.platform == 'state' or trigger.from_state.state in dark }}
          - and: !input only_if
        sequence:
          - action: light.turn_on
            target: !input lights
