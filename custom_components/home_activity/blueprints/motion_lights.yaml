blueprint:
  name: Motion lights that know what is going on
  description: >-
    Turns lights on at motion, but not over a sleeper or a film, and only dimly at night. They stay
    on over someone who sits still, and go off once the area is empty.
  domain: automation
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
      selector: &our_sensor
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
      description: The least time without motion. They stay on for longer while someone is there.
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
    night_light:
      name: Night light
      icon: mdi:weather-night
      input:
        night_brightness:
          name: Brightness at night
          description: >-
            While the mode is night, or someone sleeps in this area. With 0 there is no night
            light, and the brightness is never changed.
          default: 10
          selector:
            number:
              min: 0
              max: 100
              unit_of_measurement: "%"
        day_brightness:
          name: Brightness at other times
          description: Without it, a light would come back on as dim as it was last night.
          default: 100
          selector:
            number:
              min: 1
              max: 100
              unit_of_measurement: "%"
        mode_sensor:
          name: The home's mode
          default: sensor.home_activity_mode
          selector: *our_sensor

mode: parallel
max: 25

trigger_variables:
  area: !input area
  dark: !input dark

triggers:
  - id: moved
    trigger: state
    entity_id: !input motion
    from: "off"
    to: "on"
  # Someone got up, and their motion began while they still counted as asleep.
  - id: got_up
    trigger: template
    value_template: "{{ has_value(area) and states(area) not in dark }}"
  # Motion that is taken for a cat leaves the area empty, so the end of motion has to count too.
  - id: still
    trigger: state
    entity_id: !input motion
    to: ["off", unavailable, unknown]
    for: !input wait
  - id: still
    trigger: state
    entity_id: !input area
    to: empty
  # While the area's activity is not known, these are ordinary motion lights.
  - id: still
    trigger: template
    value_template: "{{ not has_value(area) }}"
    for: !input wait
  # A radar or a bed sensor stays on over a sleeper.
  - id: dark
    trigger: template
    value_template: "{{ states(area) in dark }}"
    for: !input wait
  # A restart forgets the waits above.
  - id: restarted
    trigger: homeassistant
    event: start

variables:
  motion: !input motion
  lights: !input lights
  wait: !input wait
  night_brightness: !input night_brightness
  day_brightness: !input day_brightness
  mode_sensor: !input mode_sensor
  cause: "{{ trigger.id | default('moved') }}"

actions:
  - if: "{{ cause in ['moved', 'got_up'] }}"
    then:
      - condition: >-
          {{ states(area) not in dark
             and (cause == 'moved' or trigger.from_state and trigger.from_state.state in dark
                  and motion | select('is_state', 'on') | list | count > 0) }}
      - and: !input only_if
      - variables:
          is_night: "{{ is_state(mode_sensor, 'night') or is_state_attr(area, 'sleeper', true) }}"
          named: "{{ [lights.entity_id | default([])] | flatten }}"
          others: >-
            {{ ([lights.area_id | default([])] | flatten | map('area_entities') | list
                + [lights.device_id | default([])] | flatten | map('device_entities') | list)
               | flatten | select('match', 'light[.]') | list }}
          # A light that is on keeps its brightness, unless that is the night light's by day.
          lit: >-
            {% set found = namespace(lit=[]) %}
            {% for light in (named + others) | select('is_state', 'on') %}
              {% set level = (state_attr(light, 'brightness') or 255) / 2.55 %}
              {% if is_night or (level - night_brightness) | abs > 1 %}
                {% set found.lit = found.lit + [light] %}
              {% endif %}
            {% endfor %}
            {{ found.lit }}
      - condition: "{{ not lit or (named + others) | reject('in', lit) | list | count > 0 }}"
      - action: light.turn_on
        target: "{{ dict(lights, entity_id=named | reject('in', lit) | list) }}"
        data: >-
          {{ {'brightness_pct': night_brightness if is_night else day_brightness}
             if night_brightness else {} }}
    else:
      - if: "{{ cause == 'restarted' }}"
        then:
          - delay: !input wait
      - condition: >-
          {% set pause = timedelta(**wait) if wait is mapping else as_timedelta(wait | string) %}
          {% set sensors = expand(motion) %}
          {{ cause == 'dark' and states(area) in dark
             or (not has_value(area) or states(area) in dark + ['empty'])
             and sensors | selectattr('state', 'eq', 'on') | list | count == 0
             and sensors | selectattr('last_changed', 'gt', now() - pause + timedelta(seconds=1))
                 | list | count == 0 }}
      - action: light.turn_off
        target: !input lights
