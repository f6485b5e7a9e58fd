# How the detector's classes are said: one of them, and a count of them.
# After {count} comes a space or a measure word, and then the name.
person: {en: [a person, "{count} people"], zh: [一个人, "{count}个人"]}
bicycle: {en: [a bicycle, "{count} bicycles"], zh: [一辆自行车, "{count}辆自行车"]}
car: {en: [a car, "{count} cars"], zh: [一辆汽车, "{count}辆汽车"]}
motorcycle: {en: [a motorcycle, "{count} motorcycles"], zh: [一辆摩托车, "{count}辆摩托车"]}
airplane: {en: [an airplane, "{count} airplanes"], zh: [一架飞机, "{count}架飞机"]}
bus: {en: [a bus, "{count} buses"], zh: [一辆公交车, "{count}辆公交车"]}
train: {en: [a train, "{count} trains"], zh: [一列火车, "{count}列火车"]}
truck: {en: [a truck, "{count} trucks"], zh: [一辆卡车, "{count}辆卡车"]}
boat: {en: [a boat, "{count} boats"], zh: [一艘船, "{count}艘船"]}
traffic light: {en: [a traffic light, "{count} traffic lights"], zh: [一个红绿灯, "{count}个红绿灯"]}
fire hydrant: {en: [a fire hydrant, "{count} fire hydrants"], zh: [一个消防栓, "{count}个消防栓"]}
stop sign: {en: [a stop sign, "{count} stop signs"], zh: [一个停车标志, "{count}个停车标志"]}
parking meter: {en: [a parking meter, "{count} parking meters"], zh: [一个停车计时器, "{count}个停车计时器"]}
bench: {en: [a bench, "{count} benches"], zh: [一张长椅, "{count}张长椅"]}
bird: {en: [a bird, "{count} birds"], zh: [一只鸟, "{count}只鸟"]}
cat: {en: [a cat, "{count} cats"], zh: [一只猫, "{count}只猫"]}
dog: {en: [a dog, "{count} dogs"], zh: [一只狗, "{count}只狗"]}
horse: {en: [a horse, "{count} horses"], zh: [一匹马, "{count}匹马"]}
sheep: {en: [a sheep, "{count} sheep"], zh: [一只羊, "{count}只羊"]}
cow: {en: [a cow, "{count} cows"], zh: [一头牛, "{count}头牛"]}
elephant: {en: [an elephant, "{count} elephants"], zh: [一头大象, "{count}头大象"]}
bear: {en: [a bear, "{count} bears"], zh: [一只熊, "{count}只熊"]}
zebra: {en: [a zebra, "{count} zebras"], zh: [一匹斑马, "{count}匹斑马"]}
giraffe: {en: [a giraffe, "{count} giraffes"], zh: [一只长颈鹿, "{count}只长颈鹿"]}
backpack: {en: [a backpack, "{count} backpacks"], zh: [一个背包, "{count}个背包"]}
umbrella: {en: [an umbrella, "{count} umbrellas"], zh: [一把雨伞, "{count}把雨伞"]}
handbag: {en: [a handbag, "{count} handbags"], zh: [一个手提包, "{count}个手提包"]}
tie: {en: [a tie, "{count} ties"], zh: [一条领带, "{count}条领带"]}
suitcase: {en: [a suitcase, "{count} suitcases"], zh: [一个行李箱, "{count}个行李箱"]}
frisbee: {en: [a frisbee, "{count} frisbees"], zh: [一个飞盘, "{count}个飞盘"]}
skis: {en: [a pair of skis, "{count} pairs of skis"], zh: [一副滑雪板, "{count}副滑雪板"]}
snowboard: {en: [a snowboard, "{count} snowboards"], zh: [一块单板, "{count}块单板"]}
sports ball: {en: [a sports ball, "{count} sports balls"], zh: [一个球, "{count}个球"]}
kite: {en: [a kite, "{count} kites"], zh: [一只风筝, "{count}只风筝"]}
baseball bat: {en: [a baseball bat, "{count} baseball bats"], zh: [一根棒球棒, "{count}根棒球棒"]}
baseball glove: {en: [a baseball glove, "{count} baseball gloves"], zh: [一只棒球手套, "{count}只棒球手套"]}
skateboard: {en: [a skateboard, "{count} skateboards"], zh: [一块滑板, "{count}块滑板"]}
surfboard: {en: [a surfboard, "{count} surfboards"], zh: [一块冲浪板, "{count}块冲浪板"]}
tennis racket: {en: [a tennis racket, "{count} tennis rackets"], zh: [一把网球拍, "{count}把网球拍"]}
bottle: {en: [a bottle, "{count} bottles"], zh: [一个瓶子, "{count}个瓶子"]}
wine glass: {en: [a wine glass, "{count} wine glasses"], zh: [一个酒杯, "{count}个酒杯"]}
cup: {en: [a cup, "{count} cups"], zh: [一个杯子, "{count}个杯子"]}
fork: {en: [a fork, "{count} forks"], zh: [一把叉子, "{count}把叉子"]}
knife: {en: [a knife, "{count} knives"], zh: [一把刀, "{count}把刀"]}
spoon: {en: [a spoon, "{count} spoons"], zh: [一把勺子, "{count}把勺子"]}
bowl: {en: [a bowl, "{count} bowls"], zh: [一个碗, "{count}个碗"]}
banana: {en: [a banana, "{count} bananas"], zh: [一根香蕉, "{count}根香蕉"]}
apple: {en: [an apple, "{count} apples"], zh: [一个苹果, "{count}个苹果"]}
sandwich: {en: [a sandwich, "{count} sandwiches"], zh: [一个三明治, "{count}个三明治"]}
orange: {en: [an orange, "{count} oranges"], zh: [一个橙子, "{count}个橙子"]}
broccoli: {en: [some broccoli, "{count} pieces of broccoli"], zh: [一棵西兰花, "{count}棵西兰花"]}
carrot: {en: [a carrot, "{count} carrots"], zh: [一根胡萝卜, "{count}根胡萝卜"]}
hot dog: {en: [a hot dog, "{count} hot dogs"], zh: [一个热狗, "{count}个热狗"]}
pizza: {en: [a pizza, "{count} pizzas"], zh: [一个披萨, "{count}个披萨"]}
donut: {en: [a donut, "{count} donuts"], zh: [一个甜甜圈, "{count}个甜甜圈"]}
cake: {en: [a cake, "{count} cakes"], zh: [一个蛋糕, "{count}个蛋糕"]}
chair: {en: [a chair, "{count} chairs"], zh: [一把椅子, "{count}把椅子"]}
couch: {en: [a couch, "{count} couches"], zh: [一张沙发, "{count}张沙发"]}
potted plant: {en: [a potted plant, "{count} potted plants"], zh: [一盆盆栽, "{count}盆盆栽"]}
bed: {en: [a bed, "{count} beds"], zh: [一张床, "{count}张床"]}
dining table: {en: [a dining table, "{count} dining tables"], zh: [一张桌子, "{count}张桌子"]}
toilet: {en: [a toilet, "{count} toilets"], zh: [一个马桶, "{count}个马桶"]}
tv: {en: [a TV, "{count} TVs"], zh: [一台电视, "{count}台电视"]}
laptop: {en: [a laptop, "{count} laptops"], zh: [一台笔记本电脑, "{count}台笔记本电脑"]}
mouse: {en: [a mouse, "{count} mice"], zh: [一个鼠标, "{count}个鼠标"]}
remote: {en: [a remote, "{count} remotes"], zh: [一个遥控器, "{count}个遥控器"]}
keyboard: {en: [a keyboard, "{count} keyboards"], zh: [一个键盘, "{count}个键盘"]}
cell phone: {en: [a cell phone, "{count} cell phones"], zh: [一部手机, "{count}部手机"]}
microwave: {en: [a microwave, "{count} microwaves"], zh: [一台微波炉, "{count}台微波炉"]}
oven: {en: [an oven, "{count} ovens"], zh: [一台烤箱, "{count}台烤箱"]}
toaster: {en: [a toaster, "{count} toasters"], zh: [一台烤面包机, "{count}台烤面包机"]}
sink: {en: [a sink, "{count} sinks"], zh: [一个水槽, "{count}个水槽"]}
refrigerator: {en: [a refrigerator, "{count} refrigerators"], zh: [一台冰箱, "{count}台冰箱"]}
book: {en: [a book, "{count} books"], zh: [一本书, "{count}本书"]}
clock: {en: [a clock, "{count} clocks"], zh: [一个钟, "{count}个钟"]}
vase: {en: [a vase, "{count} vases"], zh: [一个花瓶, "{count}个花瓶"]}
scissors: {en: [a pair of scissors, "{count} pairs of scissors"], zh: [一把剪刀, "{count}把剪刀"]}
teddy bear: {en: [a teddy bear, "{count} teddy bears"], zh: [一只泰迪熊, "{count}只泰迪熊"]}
hair drier: {en: [a hair drier, "{count} hair driers"], zh: [一个吹风机, "{count}个吹风机"]}
toothbrush: {en: [a toothbrush, "{count} toothbrushes"], zh: [一把牙刷, "{count}把牙刷"]}
