blueprint:
  name: A scene or actions for each mode
  description: >-
    Runs once when the night starts, when someone is up for the day, when everyone has left, when a
    holiday starts, and when someone comes home. Fill in only the moments that you need.
  domain: automation
  homeassistant:
    min_version: 2026.10.0
  input:
    mode_sensor:
      name: The home's mode
      default: sensor.home_activity_mode
      selector:
        entity:
          filter:
            integration: home_activity
            domain: sensor
            device_class: enum
    night:
      name: Night
      icon: mdi:weather-night
      description: Everyone at home has gone to bed.
      input:
        night_scene:
          name: Scene
          default: []
          selector: &scene
            entity:
              filter:
                domain: scene
        night_actions:
          name: Actions
          default: []
          selector:
            action:
    morning:
      name: Morning
      icon: mdi:weather-sunset-up
      description: The night is over, and the mode is home again.
      input:
        morning_scene:
          name: Scene
          default: []
          selector: *scene
        morning_actions:
          name: Actions
          default: []
          selector:
            action:
    away:
      name: Away
      icon: mdi:home-export-outline
      description: Everyone has left. It also runs before a holiday that you set while at home.
      input:
        away_scene:
          name: Scene
          default: []
          selector: *scene
        away_actions:
          name: Actions
          default: []
          selector:
            action:
    holiday:
      name: Holiday
      icon: mdi:beach
      description: Everyone has been out for more than a day, or you set this mode.
      input:
        holiday_scene:
          name: Scene
          default: []
          selector: *scene
        holiday_actions:
          name: Actions
          default: []
          selector:
            action:
    home:
      name: Coming home
      icon: mdi:home-import-outline
      description: Someone is back after away or a holiday.
      input:
        home_scene:
          name: Scene
          default: []
          selector: *scene
        home_actions:
          name: Actions
          default: []
          selector:
            action:

# A long wait among one moment's actions must not hold up, or outlast, the next moment.
mode: restart

triggers:
  - trigger: home_activity.activity_started
    target:
      entity_id: !input mode_sensor

variables:
  old: "{{ trigger.from_activity | default('') }}"
  new: "{{ trigger.to_activity | default('') }}"
  out: [away, holiday]

actions:
  - if: "{{ old in out and new not in out }}"
    then:
      - variables:
          scene: !input home_scene
      - &turn_on_scene
        if: "{{ scene | length > 0 }}"
        then:
          - action: scene.turn_on
            continue_on_error: true
            target:
              entity_id: "{{ scene }}"
      - sequence: !input home_actions
  - if: "{{ old == 'night' and new == 'home' }}"
    then:
      - variables:
          scene: !input morning_scene
      - *turn_on_scene
      - sequence: !input morning_actions
  - if: "{{ new == 'night' }}"
    then:
      - variables:
          scene: !input night_scene
      - *turn_on_scene
      - sequence: !input night_actions
  - if: "{{ new == 'away' or new == 'holiday' and old != 'away' }}"
    then:
      - variables:
          scene: !input away_scene
      - *turn_on_scene
      - sequence: !input away_actions
  - if: "{{ new == 'holiday' }}"
    then:
      - variables:
          scene: !input holiday_scene
      - *turn_on_scene
      - sequence: !input holiday_actions
