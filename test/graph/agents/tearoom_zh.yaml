name: 茶室助手
language: zh
replies: {noted: 好的，记下了。}
encoder: multilingual
routes:
  order_tea:
    description: 点一壶茶。
    examples: [我想喝一壶龙井, 请给我泡杯绿茶, 来一壶普洱茶, 帮我点一杯红茶, 有乌龙茶吗，来一份]
  play_music:
    description: 播放音乐。
    examples: [放点古筝曲, 我想听音乐, 播放一首安静的歌, 来点背景音乐, 换一首曲子]
  call_taxi:
    description: 叫出租车。
    examples: [帮我叫辆出租车, 我需要一辆车去机场, 叫个车送我回家, 打车去火车站, 请安排一辆的士]
