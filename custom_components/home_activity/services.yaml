add_label:
  fields:
    activity: &activity
      required: true
      example: cooking
      selector: &activities
        select:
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
    start:
      required: true
      selector:
        datetime:
    end:
      required: true
      selector:
        datetime:
    resident: &resident
      example: sensor.resident_1_activity
      selector:
        entity:
          filter:
            integration: home_activity
            domain: sensor
            device_class: enum
start_label:
  fields:
    activity: *activity
    resident: *resident
    duration:
      selector:
        duration:
stop_label:
  fields:
    resident: *resident
correct:
  fields:
    activity: *activity
    resident: *resident
set_mode:
  fields:
    mode:
      required: true
      example: holiday
      selector:
        select:
          translation_key: mode
          options:
            - home
            - night
            - away
            - holiday
            - automatic
explain:
  fields:
    resident: *resident
forecast:
  fields:
    resident: *resident
preview:
  fields:
    recipe:
      required: true
      example: lights
      selector:
        select:
          translation_key: recipe
          options:
            - lights
            - night
            - away
            - activity
    area:
      example: kitchen
      selector:
        area:
    resident: *resident
    activity:
      example: cooking
      selector: *activities
    caution:
      selector:
        select:
          translation_key: caution
          options:
            - quickest
            - quick
            - normal
            - careful
            - most_careful
    for:
      selector:
        duration:
    min_confidence:
      selector:
        number:
          min: 0
          max: 1
          step: 0.05
    timer:
      selector:
        duration:
get_questions:
answer_question:
  fields:
    question:
      required: true
      selector:
        text:
    activity:
      example: cooking
      selector: *activities
retrain:
cancel_retrain:
go_back:
export_home:
  fields:
    start:
      selector:
        datetime:
    end:
      selector:
        datetime:
import_home:
  fields:
    path:
      required: true
      example: home_activity_exports/2026-03-01_18-30-00
      selector:
        text:
import_model:
  fields:
    path:
      required: true
      example: model.json
      selector:
        text:
