# The sentences of en.yaml, in Simplified Chinese. They are model-written.

# Joints
join_sentences: "{first}{second}"
join_list: "{first}、{second}"
join_and: "{first}、{second}"
join_or: "{first}还是{second}"
join_any: "{first}或{second}"
join_facts: "{first}，{second}"
join_items: "{first}；{second}"
join_steps: "{first}，然后{second}"
join_words: "{first}{second}"
quoted: “{text}”
value_yes: 是
value_no: 否

# Times
date_and_time: "{month}{day}日{weekday}{time}"
time_on_date: "{month}{day}日{weekday}{time}"
day_and_time: "{weekday}{time}"
full_date: "{year}年{month}{day}日{weekday}"
monday: 星期一
tuesday: 星期二
wednesday: 星期三
thursday: 星期四
friday: 星期五
saturday: 星期六
sunday: 星期日
january: 1月
february: 2月
march: 3月
april: 4月
may: 5月
june: 6月
july: 7月
august: 8月
september: 9月
october: 10月
november: 11月
december: 12月
second: "{count}秒"
seconds: "{count}秒"
minute: "{count}分钟"
minutes: "{count}分钟"
hour: "{count}小时"
hours: "{count}小时"
day: "{count}天"
days: "{count}天"
ago: "{length}前"
just_now: 刚才
every_minute: 每分钟
every_hour: 每小时
every_length: 每{length}
every_day: 每天
every_weekday: 每个工作日
every_weekend: 每个周末
every_named_day: 每个{days}

# An action
action_with: "{action}，{details}"
action_value: "{name}是{value}"
action_switch: "{name}设为{value}"

# When a step is to run
action_timed: "{timing}{action}"
timing_at: 在{time}
timing_repeats: "{repeat}（下次是{time}）"
timing_if: 在{test}的情况下
timing_unless: 除非{test}，否则
timing_when: 等到{test}时
test_is: "{subject}是{state}"
test_is_not: "{subject}不是{state}"
test_is_at: "{subject}在{place}"
test_is_not_at: "{subject}不在{place}"
test_above: 高于{number}
test_below: 低于{number}
test_at_least: 至少{number}
test_at_most: 至多{number}
test_exactly: 正好{number}

# Questions
propose: 要我{plan}吗？
propose_by_name: 我准备执行：{plan}。可以吗？
many_members: 一共是{count}个。
maybe_distress: 这可能是紧急情况。
expired: 刚才的请求已经过期了。
ask_route: 你是指{options}？
ask_choice: "{name}要选哪个：{options}？"
ask_yes_or_no: "{name}：要还是不要？"
ask_time: 什么时间？
ask_duration: 要多久？
ask_who: "{name}是谁？"
ask_what: "{name}是什么？"
ask_anything: 你想让我做什么？
nothing_asked: 好的，我什么都不做。
nothing_open: 现在没有等你回答的问题，所以我什么都没做。
stale_question: 那个问题已经失效了，所以我什么都没做。
declined: 好的，已取消。

# Doubts, and why nothing is run
unexplained: 我没听懂“{words}”。
opposite: 你说的是“{words}”，而我能做的可能正好相反。
unsure: 我不确定有没有听懂。
would_replace: 这会取代之前的请求：{words}。
beyond_recall: 这个请求撤不回来了：{words}。它已经发出，而且后端不支持取消。
unclear_condition: 我没法确认“{words}”这个条件，所以什么都没做。
unclear_delay: 我从“{words}”听不出该什么时候开始，所以什么都没做。
other_unit: 我无法换算“{words}”，所以什么也没做。请用平常的单位再说一遍。
misfit: “{words}”不是{name}的单位。
no_present_value: 我不知道现在的{name}，所以算不出要调到多少。
only_asked: 这是在询问状态，而我只能改变它，所以什么也没做。
unserved: 我的服务里不包括“{words}”，所以我什么都没做。
cannot: 这个我做不了。
none_fits: 据我所知没有符合“{words}”的，所以我什么都没做。
unpaired: 我分不清哪个对应哪个。请一次说一件。
too_many_steps: 我一次最多只能安排{limit}个步骤。
too_many_members: 我一次最多只能处理{members}个对象。
unknown_name: 我不知道“{name}”。
nearest_names: 我知道的里面最接近的是：{names}。
wrong_value: "{name}{problem}。"
must_be_choice: 必须是{choices}中的一个
must_be_boolean: 只能选是或否
must_be_number: 必须是数字
must_be_duration: 必须是一段时长
must_be_at_least: 不能小于{limit}
must_be_at_most: 不能大于{limit}
gave_up: 这件事我只好放弃了。
needs_role: 只有{roles}才能要求{route}，你没有这个权限。

# Doing
starting: 开始执行：{action}。
done: 已完成：{action}。
done_for_group: 全部{count}个都已完成：{action}。
done_for_some: "{total}个中已完成{count}个：{action}。"
failed_for: "{names}没有成功。"
and_more: 另外{count}个
inferred: "{name}我用的是{value}。"
failed: 这件事我没能完成：{action}。
failed_without_reason: 执行失败了。
trying_again: 我再试一次。
nothing_left: 没有剩下要做的事了。
goal_under_way: 目标{goal}正在进行。

# Called by its name alone
listening: 我在听。

# Stopping and cancelling
stopped: 已停止。
cancelled: 已取消。
cancelled_actions: 已取消：{actions}。
cancelled_by: "{user}已取消：{actions}。"
cancelled_also: 已取消，同时取消的还有：{actions}。
replaced: 已被取代：{actions}。
nothing_running: 现在没有正在执行的任务。
no_such_task: 你没有这样的任务，所以我什么都没取消。
ask_which_task: 要取消哪一个？
your_tasks: 你的任务有：{tasks}。

# The queue and the schedule
busy: 等着处理的事太多了，请稍后再试。
queued: 已排队：{action}。排在前面的是：{others}。
may_not_interrupt: 你不能打断别人的任务。
urgent_first: 有更紧急的事要先做。
busy_for_others: 我正在为别人处理：{tasks}。
some_task: 一项任务
more_tasks: 另外还有{count}项
waiting_for_action: 正在等前一个动作结束。
scheduled: 已安排：{plan}。
still_scheduled: 还没有。已经安排好了：{plan}。
schedule_full: 日程已经排满，所以我没有接下这件事。请先取消一项。
was_cancelled: 那件事已经取消了。
service_gone: 我已经没有{route}这项服务了。
waited_in_vain: 我等了一天，条件一直没有满足，所以没有执行：{actions}。
overdue: 我错过了{time}。时间已经过去太久，所以没有执行：{actions}。
condition_unmet: "{reason}，所以我没有执行：{actions}。"
condition_unknown: 我现在不清楚{entity}的情况

# Where a task stands, and why
you_asked: 你的要求是：“{goal}”。
standing_goal: 长期目标是{goal}。
outcome_unknown: 我不知道这件事的结果：{actions}。
not_run_again: 我不知道这件事的结果，也没有重新执行：{actions}。
task_done: 这件事已经完成。
task_failed: 这件事失败了。
task_cancelled: 这件事已经取消。
task_running: 正在执行：{action}。
task_suspended: 它正在排队。下一步是：{action}。
task_interrupted: 我被打断了。如果你让我继续，下一步是：{action}。
no_task: 现在没有进行中的任务。
nothing_done_yet: 我还什么都没做。
chose: 我选择了：{actions}。
because_asked: 因为你的要求是：“{goal}”。
because_goal: 因为我的长期目标{goal}需要这样做。
because_told: 因为我听到过：{quotes}
because_source: "{name}是{value}，因为{source}。"
source_utterance: 这是你说的
source_conversation: 之前提到过
source_memory: 你以前告诉过我
source_blackboard: 设备上有记录
source_step: 这是前面的步骤得出的
source_goal: 这是目标里设定的
source_default: 这是默认值
result_value: "{name}是{value}。"
result_text: "{entity}：{text}"
result_of: "{entity}的{name}是{value}。"

# Abilities, and chat
can_help: 我可以帮你：{routes}。
can_help_and_more: 我可以帮你：{routes}等等。
can_remember: 我能记住你告诉我的事，并回答相关的问题。
ability: "{route}：{description}"
more_abilities: 另外还有{count}项。
claimed_action: 我刚才什么都没做。如果需要我做事，请直接告诉我。
claimed_state: 关于我自己的这个情况我说不准，而且我刚才什么都没做。

# The blackboard
looking_at: 你正在看的是{entity}。
nearest: 最近的是{entity}，距离{distance}米。
i_am_at: 我在{place}
you_are_at: 你在{place}
last_saw: 我上次看到{entity}是{age}，在{place}。
position: "{frame}坐标系的x {x}、y {y}处"
position_near: "{position}，离{place}有{distance}米"
sighting: "{time}在{place}"
saw: 我看到{entity}{sightings}。
saw_before: 那段时间我没看到{entity}移动。在那之前，我看到它{sightings}。
it_is_so: 是的，{facts}
it_is_not_so: 不是，{facts}
report: "{text}。"
report_aged: "{text}，这是{age}的情况。"
my_battery: 我的电量是{percent}%
its_battery: "{entity}的电量是{percent}%"
its_state: "{entity}的状态是{value}"
its_place: "{entity}在{value}"
its_attribute: "{entity}的{name}是{value}"
the_name: "{name}"
found_none: 没有。
found_nobody: 没有人。
found_some: 有：{names}。
found_count: "{count}个：{names}。"
found_zero: 一个也没有。
found_all: 是的，全部都是。
found_not_all: 不是，{names}不是。
found_best: "{names}，是{value}。"
found_sum: 一共是{value}。
found_difference: 相差{value}。
it_is_now: 现在是{year}年{month}{day}日{weekday}{time}。
that_day_is: 那是{year}年{month}{day}日{weekday}。
length_is: 一共{length}。
time_until: 还有{length}。
place_taught: 好的，这里是{name}。
alias_taught: 好的，{entity}也叫{name}。
no_own_pose: 我不知道自己在哪里，所以无法保存这个地点。
name_is_taken: “{name}”已经是{entity}的名字，所以我没有改动。
may_not_teach: 只有担任角色的人才能给地点和物品起名，或让我忘掉这些名字。
no_names_taught: 还没有人教过我名字。
places_known: "我知道这些地点：{names}。"
no_places_known: 我还不知道任何地点。
names_taught: "我学过这些名字：{names}。"
name_forgotten: 我已经忘掉了“{name}”这个名字。

# Recall
unknown: 这个我不知道。
doubted: 你说过这条可能不对。
counted: 我知道的有{count}个。
told_earlier: 你之前告诉我：{text}
told_in_passing: 你说过：“{text}”
told_at: 截至{time}：{text}
counted_from: 这是在{said}说的，所以是{date}。
told_since: 后来：{text}
answer_first: "{answer}。{text}"
told_by: "{user}说过：“{text}”"
from_document: "{text}（出自{name}）"
quoted_in_character: "{text}"
under_heading: "{heading}：{text}"
episode: "{time}，{text}"
episode_request: 你的要求是：“{goal}”。
episode_event: 我注意到{event}。
episode_summary: 我们聊过：{topics}
result_file: “{request}”的{route}结果在 {uri}

# Changing memory
noted: 记住了。
updated: 已更新。
known_already: 我知道。
kept_secret: 我会把这个秘密存进保险库。
undone: 已撤销。
nothing_to_undo: 没有可以撤销的改动。
cannot_unforget: 没有可以撤销的改动：忘掉的内容找不回来了。
sorry: 抱歉。
marked_wrong: 抱歉，我已经给这条做了标记：
ask_correction: 正确的应该是什么？
shared: 其他用户现在也可以问到这条了：
shared_with_role: 现在只有角色为{role}的人可以询问这件事：
share_with_whom: 我还没有分享。请让我分享给所有人，或者分享给一个角色：{roles}。
sharing_is_off: 这个我不能转告别人，只有你我知道。
secret_not_shared: 秘密只会告诉它的主人，所以不能共享。
secret_not_kept: 这句话里有机密信息，而我无法确认说话的人是谁，所以都没有记下。
secret_not_told: 这是机密信息，而我无法确认说话的人是谁。
unclear_change: 我不确定要记什么或改什么，所以没有改动。请用完整的句子再说一遍。
changed_meanwhile: 那条记忆刚好同时被改动了。请再说一遍。
unclear_memory: 我不确定你指的是哪条记忆。

# Forgetting
no_such_memory: 我没有这样的记忆。
confirm_forget_all: 这会清除你告诉过我的所有内容，而且无法恢复。确定吗？
confirm_forget_several: 这会永久清除{count}条记忆。{memories}确定吗？
confirm_forget_one: 我记着这一条：{memory}要我忘掉它吗？
confirm_forget_versions: 我记着这一条：{memory}要我连同它以前的版本一起忘掉吗？
confirm_forget_again: 要我忘掉它吗？
ask_which_memory: 有{count}条记忆符合。{memories}要我忘掉哪一条？
ask_which_memory_again: 要我忘掉哪一条？
numbered_memory: 第{number}条：{memory}
undone_memory: "{memory}（已撤销）"
more_memories: 另外还有{count}条。
forgot_one: 已经忘掉了。
forgot_several: 已经忘掉了{count}条记忆。
forgot_task: 有一项任务也随之结束。
forgot_tasks: 有{count}项任务也随之结束。
forgot_all: 你告诉过我的内容，我已经全部忘掉了。
kept: 好的，我还留着。

# Input that is rejected
text_empty: 内容是空的。
speech_too_long: 这段话太长了。我一次最多能听{limit}秒。
text_too_long: 内容太长了：有{length}个字符，上限是{limit}个。
field_too_long: "{field}超过了{limit}个字符的上限。"
too_many_attachments: 附件超过了{limit}个的上限。
wrong_attachment: 附件的URI必须有1到{limit}个字符。
already_answered: 那个请求已经回答过了。

# What dispatch refuses
no_approval: 它没有得到批准，或者批准已经过期。
sent_before: 那个动作之前已经发出过了。
no_route: 没有“{route}”这项服务。
not_asked_for: 只有用户或长期目标才能发起这个动作。
slot_unknown: 这项服务没有“{name}”这个参数。
slot_missing: 缺少参数“{name}”。
slot_wrong: 参数“{name}”{problem}。

# Backends
request_failed: 请求失败了。
no_pose: 我不知道{name}在哪里。
moving_frame: 我只知道{name}在移动坐标系{frame}里的位置，当时没有从它到{fixed}的变换。
stopped_waiting: 我不再等了，但请求已经发出。
timed_out: "{seconds}秒内没有收到结果。"
backends_disabled: 后端已停用。
backend_silent: 没有后端接收这个请求。
backend_absent: 后端没有运行。
backend_lost: 后端还没回答就停止了。
backend_unreachable: 连不上后端。
backend_disconnected: 连接中断了：{cause}
backend_garbled: 后端的回答有误：{cause}。
backend_refused: 后端拒绝了请求（HTTP {code}）。
backend_refused_because: 后端拒绝了请求（HTTP {code}）：{reason}
backend_failed: 后端出错了（HTTP {code}）。
backend_failed_because: 后端出错了（HTTP {code}）：{reason}
backend_no_acknowledgement: 后端没有确认收到目标。
backend_rejected: 后端拒绝了这个目标。
backend_not_stopped: 后端还没有停下来。
backend_error_code: 后端给出了错误码{code}。
backend_error_named: 后端报错：{cause}。
waypoints_missed: 有{count}个途经点我没有到达。
error_no_valid_path: 我找不到去那里的路。
error_goal_occupied: 目的地被东西占着。
error_goal_outside_map: 那里在我的地图之外。
error_start_occupied: 我离障碍物太近，没法规划路线。
error_start_outside_map: 我在地图之外。
error_failed_to_make_progress: 我被困住了。
error_no_valid_control: 我找不到安全的走法。
error_patience_exceeded: 路一直被挡着。
error_collision_ahead: 有东西挡着路。
error_tf_error: 我不知道自己在哪里。
error_timeout: 用的时间太长了。
ended_succeeded: 动作成功了。
ended_failed: 动作失败了。
ended_cancelled: 动作被取消了。
ended_unavailable: 这个动作现在不可用。
ended_unknown: 动作的结果不明。
ended_refused: 动作被拒绝了。

# Faults
fault: 我这边出了问题：{cause}
internal_error: 内部错误（{cause}）。
think_absent: think_router节点没有运行。
think_lost: think_router节点还没回答就停止了。
steps_left: 我被打断了，还没有执行：{actions}。
write_unknown: 我被打断了，不知道记忆有没有改动。请检查一下。
write_done: 已完成。
restarted: 我还没来得及回答就被重启了。
restarted_during: 我在执行{route}时被重启了。结果不明，我也没有重新执行。
