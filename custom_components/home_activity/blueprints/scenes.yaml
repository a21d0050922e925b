blueprint:
  name: A scene for each activity
  description: Turns on a scene when the household or a resident starts an activity.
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
    scenes:
      name: Scenes
      description: Pick an activity, or type the name of one of your own.
      selector:
        object:
          multiple: true
          label_field: activity
          description_field: scene
          fields:
            activity:
              label: Activity
              required: true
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
                    - { value: other, label: Other }
            scene:
              label: Scene
              required: true
              selector:
                entity:
                  filter:
                    domain: scene
    min_confidence:
      name: Least confidence
      default: 0.7
      selector:
        number:
          min: 0
          max: 1
          step: 0.05
    duration:
      name: For at least
      description: How long an activity must have gone on.
      default:
        seconds: 30
      selector:
        duration:
    only_if:
      name: Only if
      description: Further conditions, such as the sun being down.
      default: []
      selector:
        condition:

mode: queued

triggers:
  - trigger: home_activity.activity_started
    target:
      entity_id: !input sensor
    options:
      min_confidence: !input min_confidence
      for: !input duration

variables:
  scenes: !input scenes
  chosen: >-
    {% set names = trigger.activity_names | default([]) | map('lower') | list %}
    {% set found = namespace(scenes=[]) %}
    {% for row in scenes if row.activity | trim | lower in names %}
      {% set found.scenes = found.scenes + [row.scene] %}
    {% endfor %}
    {{ found.scenes }}

conditions:
  - "{{ chosen | count > 0 }}"
  - and: !input only_if

actions:
  - action: scene.turn_on
    target:
      entity_id: "{{ chosen }}"
