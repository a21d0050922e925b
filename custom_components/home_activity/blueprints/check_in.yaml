blueprint:
  name: Check in when someone has not got up, or a day is unusual
  description: >-
    Notifies a phone, once a day, when someone still seems asleep well after their usual waking
    time, or when their activity cannot be seen then. It can also pass on whatever is unusual.
    Home Activity is no medical or safety device.
    It can be wrong or silent, so never rely on it for anyone's health or safety.
  domain: automation
  homeassistant:
    min_version: 2026.10.0
  input:
    sensor:
      name: Whose activity
      default: sensor.home_activity
      selector:
        entity:
          filter:
            integration: home_activity
            domain: sensor
            device_class: enum
    phone:
      name: Phone to notify
      selector:
        device:
          filter:
            integration: mobile_app
    grace:
      name: Allow
      description: How long after the usual waking time to check.
      default: 90
      selector:
        number:
          min: 0
          max: 360
          step: 15
          unit_of_measurement: min
    fallback:
      name: Waking time to assume
      description: Used until three nights have been seen, and while the sensor is unavailable.
      default: "08:00:00"
      selector:
        time:
    unusual:
      name: Also tell me what is unusual
      description: >-
        Such as no sign of life, not going to bed, or a sensor that has failed. It needs a week of
        history, or limits of your own in the integration's options.
      default: []
      selector:
        entity:
          multiple: true
          filter:
            integration: home_activity
            domain: event

mode: queued

triggers:
  - trigger: time_pattern
    minutes: /5
  - trigger: state
    id: unusual
    entity_id: !input unusual
    not_to: [unknown, unavailable]
    not_from: unavailable

variables:
  sensor: !input sensor
  grace: !input grace
  fallback: !input fallback
  unusual: !input unusual
  is_news: "{{ trigger.id | default('') == 'unusual' }}"
  usual: "{{ state_attr(sensor, 'usual_wake_time') or fallback }}"
  seconds_late: "{{ (now() - today_at(usual)).seconds }}"

conditions:
  - or:
      # After a restart the entity comes back with its last event, which is no news.
      - "{{ is_news and as_timestamp(trigger.to_state.state) > now().timestamp() - 60 }}"
      - and:
          - "{{ not is_news }}"
          # An hour to do it in, so that a restart at the wrong moment loses no check.
          - "{{ grace <= seconds_late / 60 < grace + 60 }}"
          # News of a restless night must not take the place of the morning's check.
          - >-
            {{ as_timestamp(this.attributes.last_triggered, 0)
               < now().timestamp() - (2 if unusual else 12) * 3600 }}
          # Sleep that began after the usual waking time is a nap: they have been up.
          - >-
            {{ not has_value(sensor) or is_state(sensor, 'sleeping')
               and as_timestamp(state_attr(sensor, 'since')) < now().timestamp() - seconds_late }}

actions:
  - domain: mobile_app
    type: notify
    device_id: !input phone
    title: >-
      {{ trigger.to_state.name if is_news else state_attr(sensor, 'friendly_name') or 'Home Activity' }}
    message: >-
      {% if is_news -%}
        {{ trigger.to_state.attributes.reason }}
      {%- elif has_value(sensor) -%}
        Still seems to be asleep, and was expected up by {{ today_at(usual).strftime('%H:%M') }}.
      {%- else -%}
        The activity cannot be seen, so there is no telling whether anyone is up.
      {%- endif %}
    data:
      # Without these, a resting Android phone may not ring until it is picked up.
      priority: high
      ttl: 0
      push:
        interruption-level: time-sensitive
