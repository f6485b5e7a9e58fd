# All that the agent says in its own words. An agent file's `replies` rewords any of these by its
# key: see docs/replies.md. Every language has the same keys, with the same placeholders.

# Joints. A longer list is joined pair by pair.
join_sentences: "{first} {second}"
join_list: "{first}, {second}"
join_and: "{first} and {second}"
join_or: "{first} or {second}"  # in a question
join_any: "{first} or {second}"
join_facts: "{first}, and {second}"
join_items: "{first}; {second}"
join_steps: "{first}, then {second}"
join_words: "{first} {second}"
quoted: '"{text}"'
value_yes: "yes"
value_no: "no"

# Times
date_and_time: "{weekday} {day} {month}, {time}"
time_on_date: "{time} on {weekday} {day} {month}"
day_and_time: "{weekday} {time}"
full_date: "{weekday} {day} {month} {year}"
monday: Monday
tuesday: Tuesday
wednesday: Wednesday
thursday: Thursday
friday: Friday
saturday: Saturday
sunday: Sunday
january: January
february: February
march: March
april: April
may: May
june: June
july: July
august: August
september: September
october: October
november: November
december: December
second: "{count} second"
seconds: "{count} seconds"
minute: "{count} minute"
minutes: "{count} minutes"
hour: "{count} hour"
hours: "{count} hours"
day: "{count} day"
days: "{count} days"
ago: "{length} ago"
just_now: just now
every_minute: every minute
every_hour: every hour
every_length: every {length}
every_day: every day
every_weekday: every weekday
every_weekend: every weekend
every_named_day: every {days}

# An action, where its route's `says` does not state a value
action_with: "{action}, with {details}"
action_value: "{value} as the {name}"
action_switch: "{name} set to {value}"

# When a step is to run
action_timed: "{action} {timing}"
timing_at: at {time}
timing_repeats: "{repeat}, next at {time}"
timing_if: if {test}
timing_unless: unless {test}
timing_when: when {test}
test_is: "{subject} is {state}"
test_is_not: "{subject} is not {state}"
test_is_at: "{subject} is at {place}"
test_is_not_at: "{subject} is not at {place}"
test_above: above {number}
test_below: below {number}
test_at_least: at least {number}
test_at_most: at most {number}
test_exactly: exactly {number}

# Questions. `propose` is for steps whose routes have `says`.
propose: Shall I {plan}?
propose_by_name: "Shall I go ahead with this: {plan}?"
many_members: That is {count} in all.
maybe_distress: That may be an emergency.
expired: That request had expired.
ask_route: Do you mean {options}?
ask_choice: "Which {name}: {options}?"
ask_yes_or_no: "{name}: yes or no?"
ask_time: For what time?
ask_duration: For how long?
ask_who: Who is the {name}?
ask_what: What is the {name}?
ask_anything: What would you like me to do?
nothing_asked: All right, I won't do anything.
only_supposed: I can't say what would happen. I have done nothing.
nothing_open: There is no open question, so I have done nothing.
stale_question: That question is no longer open, so I have done nothing.
declined: All right, cancelled.

# Doubts, and why nothing is run
unexplained: I did not understand "{words}".
opposite: You said "{words}", and what I can do may be the opposite.
unsure: I am not sure that I understood.
would_replace: "This would replace an earlier request: {words}."
beyond_recall: "I cannot call back this request: {words}. It has been sent, and its backend cannot be cancelled."
unclear_condition: I cannot check the condition "{words}", so I have done nothing.
unclear_delay: I cannot tell a coming time to start from "{words}", so I have done nothing.
other_unit: I cannot convert "{words}", so I have done nothing. Please give it in the usual unit.
misfit: '"{words}" does not measure the {name}.'
no_present_value: I don't know the {name} now, so I cannot work out the change.
only_asked: That asks how something is, and I could only change it, so I have done nothing.
unserved: None of my services covers "{words}", so I have done nothing.
cannot: I can't do that.
none_fits: Nothing that I know of fits "{words}", so I have done nothing.
unpaired: I cannot tell which of those go together. Please ask for one at a time.
too_many_steps: That is more than the {limit} steps that I can plan at once.
too_many_members: That is more than the {members} things that I can act on at once.
unknown_name: I don't know "{name}".
nearest_names: "The nearest that I know: {names}."
wrong_value: The {name} {problem}.
must_be_choice: must be one of {choices}
must_be_boolean: must be true or false
must_be_number: must be a number
must_be_duration: must be a duration
must_be_at_least: must be at least {limit}
must_be_at_most: must be at most {limit}
gave_up: I have given up on this.
needs_role: Only {roles} may ask for {route}, and you do not have that role.

# Doing
starting: "Starting: {action}."
done: "Done: {action}."
done_for_group: "Done, {count} in all: {action}."
done_for_some: "Done for {count} of {total}: {action}."
failed_for: "It failed for {names}."
and_more: "{count} more"
inferred: I took {value} as the {name}.
failed: "I could not do this: {action}."
failed_without_reason: It failed.
trying_again: Trying again.
nothing_left: There is nothing left to do.
goal_under_way: The goal {goal} is under way.

# Called by its name alone
listening: I am listening.

# Stopping and cancelling
stopped: Stopped.
cancelled: Cancelled.
cancelled_actions: "Cancelled: {actions}."
cancelled_by: "Cancelled by {user}: {actions}."
cancelled_also: "Cancelled, and also: {actions}."
replaced: "Replaced: {actions}."
nothing_running: Nothing is running.
no_such_task: You have no such task, so I have cancelled nothing.
ask_which_task: Which one shall I cancel?
your_tasks: "You have: {tasks}."

# The queue and the schedule
busy: I have too much waiting. Try again shortly.
queued: "Queued: {action}. Ahead of it: {others}."
may_not_interrupt: You may not interrupt other people's tasks.
urgent_first: Something more urgent comes first.
busy_for_others: "For others I am busy with: {tasks}."
some_task: a task
more_tasks: and {count} more
waiting_for_action: Waiting for an earlier action to end.
scheduled: "Scheduled: {plan}."
still_scheduled: "Not yet. It is scheduled: {plan}."
schedule_full: The schedule is full, so I have not taken that on. Cancel something first.
was_cancelled: That was cancelled.
service_gone: I no longer have the service {route}.
waited_in_vain: "I waited a day and the condition did not come, so I have not done this: {actions}."
overdue: "I missed {time}. It is long overdue, so I have not done this: {actions}."
condition_unmet: "{reason}, so I have not done this: {actions}."
condition_unknown: I cannot tell now about {entity}

# Where a task stands, and why
you_asked: 'You asked: "{goal}".'
standing_goal: The standing goal is {goal}.
outcome_unknown: "I don't know how this ended: {actions}."
not_run_again: "I don't know how this ended, and have not run it again: {actions}."
task_done: That is done.
task_failed: That failed.
task_cancelled: That is cancelled.
task_running: "Now running: {action}."
task_suspended: "It is waiting its turn. Next: {action}."
task_interrupted: "I was interrupted. If you tell me to carry on, this is next: {action}."
no_task: We have no task under way.
nothing_done_yet: I have not done anything yet.
chose: "I chose this: {actions}."
because_asked: 'That is because you asked: "{goal}".'
because_goal: That is because my standing goal {goal} called for it.
because_told: "Because I was told: {quotes}"
because_source: The {name} is {value} because {source}.
source_utterance: you said it
source_conversation: it came up earlier
source_memory: you had told me
source_blackboard: the device has it
source_step: an earlier step gave it
source_goal: the goal sets it
source_default: it is the default
result_value: The {name} is {value}.
result_text: "{entity}: {text}"
result_of: "The {name} of {entity} is {value}."

# Abilities, and chat
can_help: "I can help with: {routes}."
can_help_and_more: "I can help with: {routes}, and more."
can_remember: I can remember what you tell me, and answer questions about it.
ability: "{route}: {description}"
more_abilities: There are {count} more.
claimed_action: I have not done anything just now. If you want something done, ask me for it.
claimed_state: I can't tell you that about myself, and I have not done anything just now.

# The blackboard
looking_at: You are looking at {entity}.
nearest: The nearest is {entity}, {distance} metres away.
i_am_at: I am at {place}
you_are_at: You are at {place}
last_saw: I last saw {entity} at {place}, {age}.
position: x {x}, y {y} in {frame}
position_near: "{position}, {distance} metres from {place}"
sighting: at {place} ({time})
saw: I saw {entity} {sightings}.
saw_before: I did not see {entity} move then. Before that I saw it {sightings}.
it_is_so: "Yes, {facts}"
it_is_not_so: "No, {facts}"
report: "{text}."
report_aged: "{text} ({age})."
my_battery: my battery is at {percent}%
its_battery: "{entity}'s battery is at {percent}%"
its_state: "{entity} is {value}"
its_place: "{entity} is in {value}"
its_attribute: "the {name} of {entity} is {value}"
the_name: "the {name}"
found_none: No, there is none.
found_nobody: Nobody.
found_some: "Yes: {names}."
found_count: "{count}: {names}."
found_zero: None.
found_all: Yes, all of them.
found_not_all: "No, not {names}."
found_best: "{names}, at {value}."
found_sum: "{value} in all."
found_difference: The difference is {value}.
not_worked_out: I could not work out the rest.
it_is_now: It is {time} on {weekday} {day} {month} {year}.
that_day_is: That is {weekday} {day} {month} {year}.
length_is: That is {length}.
time_until: That is in {length}.
place_taught: All right, this is {name}.
alias_taught: All right, {entity} is also called {name}.
no_own_pose: I don't know where I am, so I cannot save this place.
name_is_taken: '"{name}" already names {entity}, so I have changed nothing.'
may_not_teach: Only someone with a role may name places and things, or have me forget their names.
no_names_taught: I have not been taught any names.
places_known: "I know these places: {names}."
no_places_known: I don't know any places.
names_taught: "I have been taught these names: {names}."
name_forgotten: 'I have forgotten the name "{name}".'

# Recall
unknown: I don't know that.
doubted: You told me that this may be wrong.
counted: I know of {count}.
told_earlier: "Earlier you told me: {text}"
told_in_passing: 'You said: "{text}"'
told_at: "As of {time}: {text}"
counted_from: That was said on {said}, which makes it {date}.
told_since: "Since then: {text}"
answer_first: "{answer}. {text}"
told_by: '{user} said: "{text}"'
from_document: "{text} (from {name})"
quoted_in_character: "{text}"  # with answers: persona, where the model's wording was withheld
under_heading: "{heading}: {text}"
episode: "{time}, {text}"
episode_request: 'you asked: "{goal}"'
episode_event: I noticed {event}
episode_summary: "We talked about: {topics}"
result_file: The {route} result for "{request}" is at {uri}

# Changing memory
noted: Noted.
updated: Updated.
known_already: I know.
kept_secret: I'll keep that secret in the vault.
undone: Undone.
nothing_to_undo: There is no change to undo.
cannot_unforget: "There is no change to undo: what is forgotten cannot be brought back."
sorry: Sorry about that.
marked_wrong: "Sorry, I have marked it:"
ask_correction: What should it be?
shared: "The other users can now ask about this:"
shared_with_role: "Only those with the role {role} can now ask about this:"
share_with_whom: "I have not shared it yet. Ask me to share it with everyone, or with one role: {roles}."
sharing_is_off: I can't pass that on to the others. It stays between us.
secret_not_shared: A secret is told only to its owner, so it cannot be shared.
secret_not_kept: That holds a secret, and I can't tell who is speaking, so I have kept none of it.
secret_not_told: That is a secret, and I can't tell who is speaking.
unclear_change: I am not sure what to note or change, so I have done neither. Please say it as a whole sentence.
changed_meanwhile: That memory was changed at the same moment. Say it again.
unclear_memory: I'm not sure which memory you mean.

# Forgetting
no_such_memory: I have no such memory.
confirm_forget_all: That erases everything you ever told me, and cannot be undone. Shall I?
confirm_forget_several: That erases {count} memories for good. {memories} Shall I?
confirm_forget_one: "I have this: {memory} Shall I forget it?"
confirm_forget_versions: "I have this: {memory} Shall I forget it, with its earlier versions?"
confirm_forget_again: Shall I forget it?
ask_which_memory: "{count} memories match. {memories} Which shall I forget?"
ask_which_memory_again: Which one shall I forget?
numbered_memory: "{number}: {memory}"
undone_memory: "{memory} (undone)"
more_memories: And {count} more.
forgot_one: Forgotten.
forgot_several: "Forgotten: {count} memories."
forgot_task: That also ends a task.
forgot_tasks: That also ends {count} tasks.
forgot_all: I have forgotten everything that you told me.
kept: All right, I have kept it.

# Input that is rejected
text_empty: The text is empty.
speech_too_long: That was too long for me. I can take {limit} seconds of speech at a time.
text_too_long: "The text is too long: {length} characters, and the limit is {limit}."
field_too_long: The {field} is longer than the limit of {limit} characters.
too_many_attachments: There are more attachments than the limit of {limit}.
wrong_attachment: An attachment's URI must have 1 to {limit} characters.
already_answered: That request was already answered.

# What dispatch refuses
no_approval: It has no approval, or the approval has expired.
sent_before: That action was sent before.
no_route: There is no route '{route}'.
not_asked_for: Only a user or a standing goal may start this action.
slot_unknown: The route has no slot '{name}'.
slot_missing: The slot '{name}' is missing.
slot_wrong: The slot '{name}' {problem}.

# Backends
request_failed: The request failed.
no_pose: I do not know where {name} is.
moving_frame: I know where {name} was only in the moving frame {frame}, and had no transform from that to {fixed}.
stopped_waiting: I stopped waiting, but the request had been sent.
timed_out: No outcome came within {seconds} seconds.
backends_disabled: Backends are disabled.
backend_silent: No backend took the request.
backend_absent: The backend is not running.
backend_lost: The backend stopped before it answered.
backend_unreachable: The backend cannot be reached.
backend_disconnected: "The connection broke: {cause}"
backend_garbled: "The backend's answer was wrong: {cause}."
backend_refused: The backend refused (HTTP {code}).
backend_refused_because: "The backend refused (HTTP {code}): {reason}"
backend_failed: The backend failed (HTTP {code}).
backend_failed_because: "The backend failed (HTTP {code}): {reason}"
backend_no_acknowledgement: The backend did not acknowledge the goal.
backend_rejected: The backend rejected the goal.
backend_not_stopped: The backend has not stopped.
backend_error_code: The backend gave the error code {code}.
backend_error_named: "The backend gave the error: {cause}."
waypoints_missed: I missed {count} of the waypoints.
# Each is named after a constant of a result's error_code.
error_no_valid_path: I found no way to get there.
error_goal_occupied: Something stands where I should go.
error_goal_outside_map: That is outside my map.
error_start_occupied: I am too close to an obstacle to plan a way.
error_start_outside_map: I am outside my map.
error_failed_to_make_progress: I am stuck.
error_no_valid_control: I found no safe way to move.
error_patience_exceeded: The way stayed blocked.
error_collision_ahead: Something is in the way.
error_tf_error: I do not know where I am.
error_timeout: It took too long.
ended_succeeded: The action succeeded.
ended_failed: The action failed.
ended_cancelled: The action was cancelled.
ended_unavailable: The action was unavailable.
ended_unknown: The action's outcome is unknown.
ended_refused: The action was refused.

# Faults. A cause is for the owner, and is in English.
fault: "{cause}"
internal_error: Internal error ({cause}).
think_absent: The think_router node is not running.
think_lost: The think_router node stopped before it had answered.
steps_left: "I was interrupted, and did not do: {actions}."
write_unknown: I was interrupted, and don't know whether my memory was changed. Please check.
write_done: Done.
restarted: I was restarted before I had answered.
restarted_during: I was restarted during {route}. Its outcome is unknown, and I have not run it again.

# Sight
i_see: I see {things}.
yes_i_see: Yes, I see {things}.
see_at_least: I see at least {things}. There may be more.
no_i_see_none: No, I don't see {thing}.
see_none: None. I don't see {thing}.
may_see: I am not sure. There may be {thing}.
think_so: Yes, I think so.
think_not: No, I don't think so.
cannot_tell: I am not sure.
best_guess: "My best guess: {guess}"
no_faces: I don't identify people by their faces.
one_thing: one {name}
several_things: "{count} of the kind {name}"
i_saw: I saw {things}.
saw_nothing: I don't remember seeing anything that I can name.
never_saw: I have not seen {thing}.
did_not_see: I don't remember such a sighting of {thing}.
think_i_saw: I think I saw {entity} at {place}, {age}.
saw_somewhere: I saw {thing} {age}, but I don't know where I was.
age_and_time: "{age} ({time})"
where_i_saw: the spot where I saw {thing}
test_i_see: I see {thing}
not_in_view: I don't see {thing}
camera_is_quiet: I cannot look for {thing} now
all_sightings: everything that I saw
sightings_of: my sightings of {thing}
seen_at: at {place}
seen_between: from {start} to {end}
confirm_forget_sightings: That erases {sightings}, for good. Shall I?
no_such_sightings: I have no such sighting to forget.
unclear_period: I can't tell which time "{words}" is, so I have erased nothing.
may_not_forget_sightings: Only someone with a role may have me forget what I saw.
