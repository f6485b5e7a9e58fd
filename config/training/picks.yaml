# Answers to "which one?". Model-written and model-labelled.
# A word that stands under one label alone means that label. A word under several, or under
# by_words, picks nothing, and may surround a place or the words of a memory.
first: ["the first one", "first", "1", "1st", "number one", "one", "the former", "the top one",
  "第一个", "第1条", "la primera", "el primero"]
second: ["the second one", "second", "2", "2nd", "number two", "第二个", "第2条", "la segunda",
  "el segundo"]
third: ["the third one", "third", "3", "3rd", "number three", "第三个", "第3条", "la tercera"]
fourth: ["the fourth one", "fourth", "4", "4th", "number four", "第四个", "第4条", "la cuarta"]
fifth: ["the fifth one", "fifth", "5", "5th", "number five", "第五个", "第5条", "la quinta"]
last: ["the last one", "the latter", "the final one", "the bottom one", "最后那个", "la última"]
all: ["all of them", "all", "both", "both of those", "every one of them", "everything",
  "the whole lot", "each of them", "全部", "所有的", "全都", "todas", "todos", "ambas"]
by_words: ["the one about", "that one", "just the one with", "only the ones on", "I mean the one in",
  "I meant the one at", "please forget the memory of", "delete the note for", "erase it, thanks",
  "remove those, thank you", "yes, this one", "yeah ok", "oh um well", "my", "your", "and", "number",
  "them", "these", "a", "an", "option", "那个", "关于这条的", "请忘记", "删除掉吧", "第", "和",
  "la de", "el del", "por favor"]
refusal: ["none of them", "neither", "not that one", "no", "nope", "nothing", "keep that one",
  "leave it", "except that one", "but that one", "don't", "dont", "never mind", "cancel", "stop",
  "wait", "save it", "remember it", "share it", "the other one", "the others", "the rest", "不",
  "别", "保留", "ninguna"]
# These only look like answers, and teach nothing about their words.
idioms: ["one second", "a second", "on second thoughts", "at first", "at last", "all right",
  "all good", "that's all", "one moment", "the two", "those two", "these two", "last two",
  "the three", "those three", "these three", "first three", "last three", "second last"]
