blueprint:
  name: Ask what I was doing
  description: >-
    Sends one of Home Activity's questions about your habits to a phone, with a button for each
    likely answer. It asks a few times a day at most, and never at night.
  domain: automation
  homeassistant:
    min_version: 2026.10.0
  input:
    phone:
      name: Phone
      selector:
        device:
          filter:
            integration: mobile_app
    sensors:
      name: Ask about
      description: Whose activity this phone is asked about. Leave empty for everyone's.
      default: []
      selector:
        entity:
          multiple: true
          filter:
            integration: home_activity
            domain: sensor
            device_class: enum
    most_per_day:
      name: Most notifications a day
      description: They are spread evenly over the hours that are not quiet.
      default: 2
      selector:
        number:
          min: 1
          max: 3
    quiet_from:
      name: Quiet from
      default: "21:00:00"
      selector:
        time:
    quiet_until:
      name: Quiet until
      default: "09:00:00"
      selector:
        time:

mode: queued

triggers:
  - trigger: time_pattern
    minutes: /5
    id: ask
  - trigger: event
    event_type: mobile_app_notification_action
    id: answer

# Asking at fixed moments keeps the cap with no counter, which a restart would lose.
variables:
  sensors: !input sensors
  most_per_day: !input most_per_day
  quiet_from: !input quiet_from
  quiet_until: !input quiet_until
  open_minutes: "{{ ((today_at(quiet_from) - today_at(quiet_until)).seconds // 60) or 1440 }}"
  minutes_open: "{{ (now() - today_at(quiet_until)).seconds // 60 }}"
  gap: "{{ [open_minutes // most_per_day, 5] | max }}"
  turn: "{{ (minutes_open // gap) | int }}"
  button_prefix: "{{ this.entity_id }}|"

conditions:
  - >-
    {% if trigger.id == 'answer' %}
      {{ trigger.event.data.get('action', '').startswith(button_prefix) }}
    {% else %}
      {{ minutes_open < open_minutes and turn < most_per_day and minutes_open % gap < 5 }}
    {% endif %}

actions:
  - if: "{{ trigger.id is defined and trigger.id == 'answer' }}"
    then:
      - action: home_activity.answer_question
        data:
          question: "{{ trigger.event.data.action.split('|')[1] }}"
          activity: "{{ trigger.event.data.action.split('|')[2] }}"
      - stop: Answered

  - action: home_activity.get_questions
    response_variable: pending
  - variables:
      residents: "{{ sensors | map('state_attr', 'resident_id') | list }}"
      questions: >-
        {{ pending.questions | selectattr('resident_id', 'in', residents) | list
           if sensors else pending.questions }}
  - condition: "{{ questions | count > 0 }}"
  - variables:
      question: "{{ questions[turn % questions | count] }}"
  - domain: mobile_app
    type: notify
    device_id: !input phone
    title: Home Activity
    message: >-
      {% if question.habit %}{% set habit = question.habit -%}
      {{ habit.frequency | capitalize }} {{ habit.part_of_day }}s:
      {{ '%d min' % habit.minutes if habit.minutes < 60 else '%g h' % (habit.minutes / 60) }}
      {{ 'of quiet, last seen in' if habit.quiet else 'in' }} {{ habit.area }}.
      {% endif %}What was {{ question.resident or 'the household' }} doing on
      {{ as_local(as_datetime(question.start)).strftime('%A from %H:%M') }} to
      {{ as_local(as_datetime(question.end)).strftime('%H:%M') }}?
      {%- if question.occurrences | count > 1 %}
      Your answer labels {{ question.occurrences | count }} such times.{% endif %}
    data:
      tag: "home_activity_{{ question.id }}"
      # A tap on the notification opens the timeline, which has every other answer, and where
      # some of the times can be unticked.
      url: /home-activity/timeline
      clickAction: /home-activity/timeline
      # Android shows three buttons at most.
      actions: >-
        {% set found = namespace(buttons=[]) %}
        {% for option in question.options[:3] %}
          {% set found.buttons = found.buttons + [{
            'action': button_prefix ~ question.id ~ '|' ~ option.activity, 'title': option.name}] %}
        {% endfor %}
        {{ found.buttons }}
