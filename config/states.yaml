# Names for the same value, so that "shut" can be compared with a blackboard that says "closed".
# A state that is not here is compared only with itself.

# On an axis, each list is one state, and no two of them hold at once.
axes:
  - - [open, opened, ajar, abierto, abierta, 开, 开着, 打开]
    - [closed, shut, cerrado, cerrada, 关, 关着, 关闭, 关上]
  - - [locked, bolted, secured, 锁, 锁着, 锁上]
    - [unlocked, unbolted]
  - - [free, available, vacant, unoccupied, clear, libre, disponible, 空闲]
    - [busy, occupied, in use, engaged, taken, blocked, obstructed, unavailable, ocupado, ocupada, 忙]
  - - [running, "on", switched on, turned on, active, started, playing, going, moving, in progress, encendido, encendida, 运行]
    - [stopped, "off", switched off, turned off, inactive, halted, paused, apagado, apagada, 停, 停止]
  - - [finished, done, complete, ready, ended, terminado, listo, lista, 完成]
    - [unfinished, pending, not ready, processing, washing, drying, cooking, preparing]
  - - [working, ok, okay, fine, up, online, operational, in service, fixed, normal]
    - [broken, down, offline, faulty, fault, failed, error, jammed, maintenance, out of order, out of service]
  - - [empty, vacío, vacía, 空]
    - [full, filled, loaded, lleno, llena, 满]
  - - [clean, limpio, limpia, 干净]
    - [dirty, soiled, sucio, sucia, 脏]
  - - [dry]
    - [wet, damp]
  - - [idle, standby]
    - [operating]
  - - [charging]
    - [discharging]

# What else is true in a state, by the first name of each.
implies:
  locked: [closed]
  open: [unlocked]
  free: [working, idle, empty]
  busy: [working, operating]
  running: [working, busy, unfinished, operating]
  stopped: [idle]
  finished: [stopped]
  unfinished: [running, busy]
  idle: [stopped, free, finished, working]
  operating: [running, busy, unfinished, working]
  broken: [busy, stopped]
  empty: [free]

# Names for the same attribute, or for the same field of a result.
attributes:
  - [state, status, condition, estado, 状态]
  - [level, value, percentage, percent, pct, reading, setting, set, full, high, low, nivel]
  - [battery, charge, power, juice, soc, batería, 电量, 电池]
  - [temperature, temp, warm, hot, cold, cool, chilly, temperatura, 温度]
  - [brightness, bright, dim, dark, brillo, 亮度]
  - [volume, loud, quiet, volumen, 音量]
  - [humidity, humid, humedad, 湿度]
  - [speed, velocity, fast, slow, velocidad, 速度]
  - [duration, long, hours, minutes]
  - [number, id, code, reference, ref, número]
  - [place, location, position, whereabouts, lugar, 位置]
  - [nearest, closest, cercano, cercana]

# Names for the same direction, so that "ahead" can be the choice `forward`.
directions:
  - [forward, forwards, ahead, straight ahead, onward, onwards, adelante]
  - [back, backward, backwards, reverse, atrás]
  - [up, upward, upwards, arriba]
  - [down, downward, downwards, abajo]
  - [counterclockwise, anticlockwise, counter-clockwise, anti-clockwise]

# Names for the same type of thing, so that "the lamps" can be what a blackboard calls lights.
kinds:
  - [light, lamp, lighting, luz, luces, lámpara, 灯]
  - [person, people, someone, anyone, anybody, everyone, everybody, somebody, persona, gente, 人]
  - [curtain, drape, cortina, 窗帘]
  - [blind, shade, persiana]
  - [television, tv, telly, televisor, 电视]
  - [heater, radiator, heating, radiador, 暖气]
  - [vacuum, hoover, aspiradora]
  - [device, appliance]
  - [door, puerta, 门]
  - [window, ventana, 窗户]
