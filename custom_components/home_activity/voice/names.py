"""The intents' names, their slots, and the slots' values that are no user's names."""

from ..engine.types.answers import AT_HOME, HOLIDAY, NIGHT

GET_ACTIVITY = "HomeActivityGetActivity"
GET_ROOM = "HomeActivityGetRoom"
WHO_IS_DOING = "HomeActivityWhoIsDoing"
IS_DOING = "HomeActivityIsDoing"
SET_ACTIVITY = "HomeActivitySetActivity"
END_ACTIVITY = "HomeActivityEndActivity"
GET_MODE = "HomeActivityGetMode"
SET_MODE = "HomeActivitySetMode"

NAME, ACTIVITY, AREA, MODE = "name", "activity", "area", "mode"

ANYONE, EVERYONE, SPEAKER = "anyone", "everyone", "me"

# What a person can be asked to be, besides an activity. No activity's id can start like these.
IS_HOME, IN_BED, ON_HOLIDAY = STATES = tuple(f"_{mode}" for mode in (AT_HOME, NIGHT, HOLIDAY))
