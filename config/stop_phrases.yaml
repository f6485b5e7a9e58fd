# An utterance stops the body if it is one of `stop`, with or without any of `fillers`, once or
# several times. No model reads it, so that a stop needs none. `phrases.stop` replaces the first list.
stop:
  - stop
  - stop it
  - stop that
  - stop moving
  - stop driving
  - stop everything
  - stop what you are doing
  - stop what you're doing
  - stop where you are
  - all stop
  - full stop
  - e stop
  - estop
  - halt
  - freeze
  - abort
  - stand still
  - don't move
  - do not move
  - 停
  - 停下
  - 停下来
  - 停止
  - 停住
  - 停车
  - 急停
  - 站住
  - 别动
  - 不要动
  - 停止移动
  - para
  - párate
  - detente
  - parada de emergencia
fillers: [please, hey, oh, "no", ok, okay, wait, whoa, just, i said, emergency, now, right now,
  right there, right here, right away, at once, immediately, this instant, robot, the robot,
  请, 快, 快点, 马上, 立刻, 立即, 赶紧, 赶快, 紧急, 现在, 给我, 你, 机器人, 吧, 啊, 呀,
  ya, ahora, ahora mismo, por favor]
