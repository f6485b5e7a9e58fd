# Which words name a secret, and which are its value? Model-written and model-labelled.
# Each example is filled in several times: <list> stands for a member of that list, with its digits
# drawn anew, and {word} marks a name in place. Everything else is no secret.
names:
  password: >-
    password | password | password | passcode | passphrase | passkey | pass phrase | pass code
    | secret word | api key | access token | pasword | passwd | pw | PIN | Password
  pin: PIN | pin | pin code | PIN number | pin number | passcode
  code: code | code | code | code | combination | combo | access code | security code | entry code
  account: >-
    account number | card number | passport number | routing number | social security number
    | insurance number | licence number | license number | policy number | tax number | account no
    | card no | bank account | savings account | IBAN | CVV | SSN | token | login | log-in
    | credentials | wifi key | wi-fi key | network key | recovery key | licence key | license key
    | secret key | credit card number | security number | sort code | passport no | CVC | OTP
  mima: 密码 | 密码 | 密码 | 密碼 | 口令 | 验证码 | 账号 | 卡号 | 取件码 | 身份证号 | 护照号 | 密钥
  clave: contraseña | contraseña | clave | PIN | código | número de cuenta | combinación
lookalikes:  # put in place of a name, these leave a sentence without any secret
  password: <noun> key | <noun> word | <noun> phrase | key | word | phrase | <noun> number
  code: <public> code
  account: <numbered> number | <noun> number | number | <noun> account | account | room no
  mima: <hao>号 | <shu>号 | 号码 | 编码 | 代码 | 钥匙
values:
  digits: >-
    4471 | 0092 | 8812 | 5150 | 731904 | 558812 | 317 | 902 | 12345678 | 90817 | 12-34-56 | 7-19-33
    | 1234 5678 90 | 4000 1234 5678 9010 | 4 4 7 1 | 22 41 07 | 4471# | *2580 | A4471 | 77B21
    | C1945X | 123-45-6789 | GB29 NWBK 6016 1331 9268 19 | DE89370400440532013000 | QQ 12 34 56 C
    | XK4-99P-2LM | b52 | k7f9q2 | four four seven one | nine two six zero | one eight three five
    | six oh two nine | three five eight eight two | seven one zero four | two nine five
    | eight six three one | five, seven, nine, two | zero three six seven | 2468 | 1357 | 7 7 1 | 3 0 9 1 4
    | 1 2 3 4 | 9, 1, 1, 5
  any: >-
    hunter2 | zq9harrier | Tr0ub4dor&3 | p@ssw0rd | Maple#77 | sk-4f9a81bc22 | ghp_8Hq2LmZ | 4471
    | 731904 | 22 41 07 | four four seven one | nine two six zero | swordfish | marmalade | Bluebell
    | opensesame | pelican | Juniper | velvet | xyzzy | CorrectHorse | QWERTY | red-panda | sunshine
    | lightning | darling | hundred | biscuits | butterfly | tiger lily | purple monkey dishwasher
    | correct horse battery staple | salt and pepper9 | fish and chips | rock and roll 55
    | cats and dogs | bread and butter | Blue Heron 42 | open sesame | let me in | i love pancakes
    | the quick brown fox | over the moon | king of spades | winter 2019 | a stitch in time
    | my dog rex | green door | kitchen | monday | garden gnome 7 | long john silver | apple pie
    | coffee | blue | summer | old oak tree | to the stars | no pasaran | Otter_Bay | dragon!fly
    | up and away | mango 8 tango | little red hen | welcome | admin | one small step | new moon
    | black or white | Jack and Jill | tea for two | good morning vietnam | big apple | robot
  saying: >-
    only time will tell | we all live here | you shall not pass | I am the walrus | just keep swimming
    | all you need is love | never say never | it was a dark night | this too shall pass | so it goes
    | here comes the sun | what a lovely day | some like it hot | my heart will go on | once upon a time
    | every cloud has silver | keep calm and carry on | two peas in a pod | home sweet home
    | the owl and the pussycat | how now brown cow | very hungry caterpillar | ask me no questions
    | nothing ventured nothing gained | time to go home | ready to rumble | anything but that
    | now you see me | something in the way | nobody knows it | where the wild things are
  word: >-
    bramble | kumquat | lighthouse | zeppelin | nutmeg | paprika | walrus | saxophone | thunder | tulip
    | snowdrop | gingerbread | caramel | flamingo | meteor | pumpkins | wizard | starling | Avalon | Rover
  zhi: >-
    abc123 | 4471 | 889900 | 62220212345678 | Hua@2020 | qwerty | woaini | 1234 5678 | 芝麻开门
    | 天王盖地虎 | 八八六六 | 一三五七九 | 二四六八 | 蓝色海豚 | 小熊猫88 | 007x | 520
unseen:  # words that the tagger is to treat as never seen
  thing: >-
    wifi | router | laptop | safe | gate | alarm | garage | bike lock | gym locker | Netflix | email
    | tablet | voicemail | shed padlock | Steam | server room | debit card | work phone | NAS | hotel safe
  person: Oskar | Mei | Priya | Tobin | Dr Anand | grandma | Ines | Farid | mum | Yusuf
  noun: >-
    ladder | tripod | invoice | parcel | bicycle | lantern | spanner | casserole | notebook | trolley
    | wallet | folder | binder | cupboard | whiteboard | envelope
  dongxi: 路由器 | 保险箱 | 邮箱 | 电脑 | 银行卡 | 门禁 | 手机 | 大门 | wifi | 支付宝 | 储物柜
  hao: 座位 | 车位 | 柜子 | 订单 | 学 | 门牌 | 楼层 | 型
  tool: GPUs | SDKs | JSON | TypeScript | HLSL | iOS | GitHub | WebGL | Godot | shaders | GDScript
  shu: 一 | 二 | 三 | 五 | 六 | 八 | 九 | 十二
  cosa: wifi | correo | banco | portal | candado | ordenador
  number: 4 | 7 | 12 | 41 | 214 | 305 | 4471 | 1200 | 90210 | B12 | 3B | 2031
  few: 2 | 3 | 8 | 12 | 30 | 90 | 16
  label: 404 | 500 | 137 | E42 | 90210 | SW1A 1AA | 0x1F | A113 | 44 | 4471 | CS101 | 5012345678900 | #ff8800
  when: 9am | 10pm | 11am | 6:30 | 14:00 | 5 pm | 3rd | 21st
plain:
  state: >-
    wrong | incorrect | invalid | expired | weak | strong | too short | too long | too weak | too easy
    | not working | not right | not accepted | no longer valid | broken | lost | forgotten | missing
    | secret | private | safe | secure | fine | correct | right | different | the same | unchanged | old
    | new | required | needed | locked | blocked | compromised | leaked | stolen | changed | reset
    | rejected | disabled | saved | stored safely | written down | hard to remember | easy to guess
    | case sensitive | really long | very complicated | so annoying | a mess | a secret | terrible
    | bad | good | useless | about to expire | going to change | being reset | expiring soon | failing
    | out of date | up to date | none of your business | in the drawer | on the fridge | at home
    | under the mat | on a sticky note | in my wallet | with reception | the same as before | still valid
    | still the same | somewhere in my notes | something I never share | important | confidential
    | unknown | empty | blank | optional | temporary | ready | gone | stuck | rubbish | ok | okay
    | what I forgot | getting old | due for a change | impossible to type | long | short | simple
    | probably wrong | definitely right | always rejected | kept in the office | printed on the box
    | outdated | hidden | shared | shared with the team | unusual | odd | strange | insecure | unsafe
    | mandatory | necessary | unique | random | encrypted | known | public | obvious | silly | stupid
    | ridiculous | awful | complex | tricky | difficult | easy | revoked | suspended | active | set
    | updated | accepted | refused | denied | sensitive | personal | mine | yours | here | there
    | declined | entered wrongly | typed incorrectly | sent by post | wrong again | incorrect apparently | not the problem | the problem | a problem | a pain
    | the one I gave you | my business | no good | all numbers | hacked | exposed | working
  public: >-
    post | postal | zip | area | dress | error | exit | status | source | colour | color | country
    | product | part | bar | QR | fault | course | project | python | unity | dialling | discount | voucher | coupon | promo
    | airport | tracking | response | return | hex | item | stock | cost | sample | morse | building
  numbered: >-
    locker | room | phone | extension | flight | desk | seat | bus | order | house | ticket | bed | bay
    | part | serial | lucky | table | platform | mobile | office | page | version | model | shirt | track
  of: >-
    for the | to the | on the | at the | of the | in the | for my | to my | on our | for our | to her
    | for | on | at | we use for the | I use on the | that opens the
  is: >-
    is | is | is | is now | is still | is just | was | will be | has been changed to | is set to
    | is currently | has become | changed to | is actually
  lock: >-
    keypad | door | office | room | card | phone | key | box | lock | home | work | guest | new | old
    | secret | safe | back door | backup | master | reset | login | bay | desk | house | server | team
  spoken: one | two | three | four | five | six | seven | eight | nine | zero
  tail: >-
    by the way | btw | lol | mate | ok | got it | fyi | now | from now on | if you need it | please remember it | don't tell anyone | okay
    | so keep it safe | but keep it to yourself | I think | thanks | in case I forget | for now | again
    | until Friday | since yesterday | at the moment | because the old one expired | as of today
    | and I need it tomorrow | and it changes monthly | and don't share it | remember that | please
    | all lowercase | with no spaces | and that's it | which is easy | for the rest of the week
  zhuangtai: >-
    错的 | 什么 | 多少 | 对的 | 不对的 | 旧的 | 保密的 | 一样的 | 哪个 | 啥 | 错误的 | 很重要的 | 谁改的 | 新的
  estado: incorrecta | muy corta | secreta | la misma | débil | segura | demasiado larga | nueva
examples:
  # A name, then its value.
  - my <password> is <any>
  - the <password> is <any>
  - my <thing> <password> is <any>
  - the <thing> <password> is <any>
  - your <thing> <password> is <any>
  - our <password> is <any>
  - remember that my <password> is <any>
  - remember my <thing> <password> is <any>
  - please note the guest <password> is <any>
  - the <password> for the <thing> is <any>
  - the <password> to my <thing> is <any>
  - my <password> for <thing> is <any>
  - my <password> at work is <any>
  - the <password> on the <thing> in room <number> is <any>
  - <person>'s <password> is <any>
  - <thing> <password> is <any>
  - "<thing> <password>: <any>"
  - "<password>:<any>"
  - "remember this <password>: <any>"
  - "here is the <password> for the <thing>: <any>"
  - <password>=<any>
  - <password> = <any>
  - <thing> <password> <digits>
  - my <password>'s <any>
  - my <password> is "<any>"
  - the <thing> <password> is '<any>', <tail>
  - the <password> is “<any>”
  - my <password> is <any> <tail>
  - the <thing> <password> is <any>, <tail>
  - my new <password> is <any>. keep it safe
  - my <thing> <password> is now <any>
  - actually, the <password> is actually <any>
  - my old <password> was <any>
  - the <password> used to be <any>
  - the <password> will be <any>
  - the <password> should be <any>
  - I changed my <password> to <any>
  - I've set the <thing> <password> to <any>
  - change the <password> for my <thing> to <any>
  - the <password> has been reset to <any> <tail>
  - save my <password> as <any>
  - I reset the <password> to <any>
  - <person> set my <thing> <password> to <any>
  - update my <thing> <password> to <any> <tail>
  - we switched the <password> to <any>
  - make the <password> <digits>
  - the <lock> <code> <is> <digits>
  - my <lock> <code> was <digits> before
  - the <password> is <any> and the username is <person>
  - my <password> is <any> and the <noun> is <state>
  - the <thing> <pin> <of> <noun> is <digits>
  - my <noun> {pin} <of> <thing> <is> <digits>
  - we made the <password> <any>
  - <any> is the <password> <of> <noun>
  - the <password> <of> <thing> <is> <any>
  - the <password> <of> <noun> <noun> <is> <any>
  - my <thing> <password> <of> <noun> <is> <any> <tail>
  - the <noun> <password> <is> <any>
  - my <password> <is> <saying>
  - the <thing> <password> is <saying>
  - the <password> <of> <noun> is <saying>, <tail>
  - the <code> <of> <noun> <noun> <is> <digits>
  - the <account> <of> <noun> <is> <digits>
  - the <password> for the <thing>, if anybody needs it, is <any>
  - my <password>, which nobody else knows, is <any>
  - the <password> that I use for the <thing> at the office is <any>
  - the <password> <person> gave me last week was <any>
  - the <password> we all share when working from home is <any>
  - the <code> that the landlord sent, by the way, is <digits>
  - I always use the <password> <any> for the <thing>
  - try the <password> <any> on the <thing>
  - you can get in with the <password> <any>
  - I changed the <password> from <any> to <digits>
  - my <password> is <any>, not <digits>
  - the {passwords} are <digits> and <digits>
  - the {pins} are <digits> and <digits>
  - my <password> is <any> and my <pin> is <digits>
  - my <password> is <any> and the <noun> is in room <number>
  - my <password> is <any> and <person> has the <noun>
  - my <password> is <any> but <person> doesn't know
  - the <password> is <any>. The <noun> is in bay <number>.
  - the <password> is <any>; <person> knows it too
  - my locker is <number> and my <password> is <any>
  - my username is <person> and my <password> is <any>
  - tell <person> that the <password> is <any>
  - can you remember that my <password> is <any>?
  - did I tell you my <password> is <any>?
  - is my <password> still <digits>?
  - "<person> said: \"My <password> is <any>.\""
  - "earlier you told me: your <password> is <any>. You said that on Monday."
  - I have a new <password>. It's <any>
  - I have a new <thing> <password>, it is <any>
  - don't forget the <password>, its <any>
  - connect to the <thing> with the <password> <any>
  - log in using <password> <any>
  - use the <password> "<any>" for the <thing>
  - forget that my <password> is <any>
  - my <pin> is <digits>
  - <pin> <digits>
  - the <pin> for my <thing> is <digits> <tail>
  - the <code> is <digits>
  - my <code> is <digits>
  - the door <code> is <digits>
  - the <thing> <code> is <digits>
  - your <thing> <code> is <digits>
  - my locker <code> is <digits> <tail>
  - the <code> for the <thing> is <digits>
  - the <code> to the <thing> is <digits>, <tail>
  - the <code> for locker <number> is <digits>
  - the <code> for the back door of the office is <digits>
  - room <number> has the <code> <digits>
  - "remember this <code>: <digits>"
  - "this <code>: <digits>"
  - keep this <code> for me, <digits>
  - note down that <code> <digits>
  - remember the <code> <digits>
  - "<thing> <code>: <digits>"
  - <thing> <code> <digits>
  - the <thing> <code>'s <digits>
  - the <thing> <code> is now <digits>
  - the <thing> <code> changed to <digits>
  - they changed the <thing> <code> from <digits> to <digits>
  - the <code> is <digits>, not <digits>
  - the <code> was <digits> last week
  - the <thing> {codes} are <digits> and <digits>
  - the verification {code} they sent me is <digits>
  - my backup {code} is <digits>
  - the <thing> <code> is <digits> and the meeting is in room <number>
  - the <code> is <digits> until <when>
  - the <code> is <digits>. Go to bay <number>.
  - open the <thing> with <code> <digits>
  - go to room <number> and enter the <code> <digits> on the keypad
  - use <code> <digits> to get in
  - I got a new <code> for the <thing>. It is <digits>
  - you need a <code>, which is <digits>
  - the secret {code} is <any>
  - the {code} word is <any>
  - my <account> is <digits>
  - my <account> is <digits> <tail>
  - your <account> is <digits>
  - the <account> is <digits>
  - <person>'s <account> is <digits>
  - the <account> for the <thing> is <digits>
  - the <account> on my card is <digits>
  - "<account>: <digits>"
  - remember my <account> <digits>
  - pay it into <account> <digits>
  - my new <account> is <digits> and it expires in <number>
  - my <thing> {login} is <person> / <digits>
  - the <code> at the <noun> in the north wing is <digits>
  - my <account> ends in <digits>
  # A value, then its name.
  - <any> is my <password>
  - <any> is the <thing> <password>
  - remember that <any> is the <password> for the <thing>
  - <word> is my <thing> <password>
  - <word> is the <password> <of> <noun>
  - <word> was our <lock> <password>
  - <word> is my <password>
  - so <word> is the <lock> <password>, <tail>
  - use <any> as my <password>
  - I picked <any> as the new <password>
  - we chose <any> as our <password>
  - please set <any> as the <password> for the <thing>
  - <digits> is my <thing> <code>
  - <digits> is the <code> for the <thing>
  - <digits> is your <account>
  - <digits>, that's my <pin>
  - it's <digits>, the <thing> <code>
  - set <digits> as the <thing> <code>
  # A correction of a secret that is stored.
  - my <password> is [secret]. sorry, it's <any>
  - my <thing> <password> is [secret]. it is <any> now
  - the <password> is [secret]. make that <any>
  - the <password> is [secret]. I meant <any>
  - the <password> for the <thing> is [secret]. no, <any>
  - my <password> is [secret]. I changed it to <any>
  - my <password> is [secret]. <any>
  - the <thing> <code> is [secret]. it's <digits>
  - the <thing> <code> is [secret]. it's not <digits>, it's <digits>
  - the <code> is [secret]. that should be <digits>
  - my <account> is [secret]. make that <digits>
  - my <code> is [secret]. <digits>
  - my <password> is [secret]. it is <state>
  - the <code> is [secret]. the <noun> is in room <number>
  - my <password> is [secret]. <person> has the <noun>
  # A name with no value.
  - my <password> is <state>
  - the <thing> <password> is <state>
  - I think the <password> for the <thing> was <state>
  - it says my <password> is <state>, can you help?
  - the <thing> <code> is <state>
  - my <account> is <state>
  - what is my <password>?
  - what's the <thing> <password>
  - what is the <code> for room <number>?
  - whats the <code> for locker <number>
  - what was my <account> before?
  - which is the <password> for the <thing>?
  - that is my <password>
  - this is the <thing> <code>
  - here is my <password>
  - it is the <password> I always use
  - where is the <password> written down?
  - do you know what my <password> is?
  - tell me what the <thing> <password> is please
  - remind me of the <password> to the <thing>
  - I need the <password> to get into the <thing>
  - I use a <password> to unlock my <thing>
  - I forgot my <password> again
  - my <password> is much too <noun>
  - the <password> didn't work yesterday
  - <noun> those <noun> with <password> protection
  - forget my <thing> <password>
  - delete the <thing> <code> from your memory
  - how do I reset my <password>?
  - how long should a good <password> be?
  - why is my <password> not working
  - I need to change my <password> to something stronger
  - I have to change my <password> every <few> days
  - my <password> expires in <few> days
  - the <password> must be at least <few> characters
  - my <pin> is <few> digits long
  - the <thing> <code> has <spoken> digits
  - the <thing> <code> changes at <when>
  - the <password> was changed on Monday at <when>
  - the <password> was changed by <person>
  - the <password> is in the <noun>
  - the <password> is on the back of the <thing>
  - the <code> is on page <number> of the manual
  - the <password> is written on the <noun> in room <number>
  - <person> knows the <password>
  - <person> has the <code> to the <thing>
  - ask <person> in room <number> for the <code>
  - send the <password> to <person>
  - never give your <password> to anyone
  - call extension <number> if you forget the <password>
  - room <number> needs a <code>
  - I lost my <password>. The <noun> is in room <number>.
  - I reset the <password>. <person> is coming at <when>.
  - the <password> doesn't work and my locker is <number>
  - a <password> is a string that proves who you are
  - the {password} manager is <noun>
  - my {password} hint is about my dog
  - the {password} policy is strict
  - "{password} reset: open the settings and choose a new one"
  - "{passwords} are hard to remember"
  - "{passwords} are stored as salted hashes"
  - the {login} page is slow
  - the <password> <of> <noun> <noun> is <state>
  - I can't find the <password> <of> <thing>
  - the <password> expires every Friday
  - the <password> resets each Sunday
  - the {code} is <noun>
  - the {code} is made of <noun> and <noun>
  - the <thing> <code> must be replaced before <number>
  - a {combination} of <noun> and <noun> is best
  - the {login} has been failing since <when>
  - the <password> is stuck to the <noun>
  - the <password> is pinned to the <noun>
  - the <password> is listed in the <noun>
  - the <password> is scribbled on the <noun>
  - the {login} screen takes <few> seconds
  - my {bank account} is overdrawn by <number> pounds
  - I have <number> euros in my {savings account}
  - change the <password> to protect your files
  - I use a <password> to keep people out
  - the {password} field is empty
  - the {password} prompt is missing from the form
  - the {password} box is greyed out
  - the {PIN} reader is slow today
  - we should rotate the <password> more often than people expect
  - explain how <password> hashing works
  - build a screen that asks players for a <password>
  - show the {code} that opens the <noun>
  - the {code} please, I just want to look
  - the {code} is messy
  - the {code} is in the folder called <label>
  - tidy the {code} so that it handles <number> users
  - the {code} uses <number> threads
  - the {code} takes <number> seconds to load
  - make the {code} work with <number> items
  - explains {code}, scripts, tools and servers
  - reviews {code}, <noun>, <thing> and <noun>
  - helps with {code}, <noun> <noun>, <tool> and <tool>
  - port the {code} from <tool> to <tool>
  - the {code} is <tool>, not <tool>
  - I want {code} for <tool> that works with <tool>
  - the <noun> returns <label> at {login}
  - players see <label> on {login}
  - after {login} the <noun> shows <label>
  - we found <number> problems in the {code}
  - the <noun> reports <label> when I enter my <password>
  - order <number> needs a {token}
  - zip the <noun> for me, {password} protected
  - send the <noun> <noun> to us {password} protected
  - print those <noun> without a <password>
  - 我的<mima>是不是太短了
  - "{passwords} must never be <noun>"
  - writes {code}, <noun> <noun>, <thing>, <thing> and <noun>
  - the {code} is in the branch named <label>
  - trigger the sound from {code} when enemies appear
  - give a short {code} sample where useful
  - the {combo} system needs better timing
  - this {combination} looks lovely
  - the {token} belongs to whoever finishes first
  # No secret at all.
  - whoever holds the <noun> key is in charge
  - the key was inside the <noun> all along
  - the <noun> key is number <number>
  - what key is the song in?
  - which key is for the <noun>?
  - that key is <noun>
  - "number: <number>"
  - "key: <noun>"
  - "word: <noun>"
  - number <number> is next
  - the phrase is <noun>
  - say the phrase <noun> <noun>
  - what word is missing?
  - which account is the <noun> in?
  - what number is the <noun> on?
  - the <noun> number is <number>
  - the <noun> account is closed
  - the <noun> word is spelled wrongly
  - the <noun> no longer works
  - no code today, only questions
  - the game code draws <number> tiles
  - my networking code sends <number> packets
  - the <public> code is <label>
  - my <public> code is <label>
  - I got <public> code <label> on the <thing>
  - my <numbered> number is <number>
  - the <numbered> number for <person> is <number>
  - my locker is number <number>
  - <person>'s number is <label>
  - the <noun>'s number is <number> <number>
  - my <numbered> number ends in <number>
  - my number is <label>
  - I have a new number, <label>
  - her old number was <label>
  - call this number, <label>
  - that number starts with <number>
  - pick a number from <few> to <number>
  - the <noun> number for <person> changed to <number>
  - go to room <spoken> <spoken> <spoken>
  - bring <few> boxes to bay number <number>
  - the number of guests is <number>
  - there is no <noun> in room <number>
  - no, the <noun> is in bay <number>
  - the dress code is smart casual
  - pin the map to the wall
  - pin it to board <number>
  - pin this note to room <number>
  - please pin my <noun> to the top
  - drop a pin at <number> High Street
  - the led is on pin <few>
  - connect the sensor to pin <few> of the board
  - the safety pin is in the drawer
  - the rolling pin is on shelf <few>
  - the hinge pin is loose
  - the spare key is under the <noun>
  - the key to room <number> is at reception
  - the car key is in locker <number>
  - fetch key <number> from the office
  - my word is final
  - the word for it is <noun>
  - that phrase is <noun>
  - my account is with <person>
  - take that into account for order <number>
  - write some code to sort <number> items
  - write code that draws <number> sprites
  - review my code for bugs on line <number>
  - this code crashes on line <number>
  - the code throws error <label>
  - my code runs at <number> frames a second
  - the code compiles with <few> warnings
  - the code returns <label> every time
  - how do I code a <number> by <number> grid
  - the code review is in room <number>
  - the code freeze is at <when>
  - the code of conduct is on page <number>
  - the process exited with code <label>
  - it failed with code <label>
  - code blue in room <number>
  - the token limit is <number>
  - each player gets one token per <number> points
  - a combination of <number> and <number> works best
  - the combo deals <number> damage
  - the combo meal is <number>
  - the pass is valid for <number> days
  - the passenger is in seat <number>
  - the passage is <number> metres long
  - my passport is in the <noun>
  - the keyword is <noun>
  - the barcode is <label>
  - the postcode is <label>
  - the record is <number>
  # Chinese
  - 我的<mima>是<zhi>
  - 我的<dongxi><mima>是<zhi>
  - <dongxi>的<mima>是<zhi>
  - 你的<dongxi><mima>是<zhi>
  - 记住，<dongxi><mima>为<zhi>
  - 请记住这个<mima>：<zhi>
  - <dongxi><mima>：<zhi>
  - <dongxi><mima><zhi>
  - 家里的<mima>是 <zhi>
  - 我把<mima>改成了<zhi>
  - <dongxi><mima>换成<zhi>了
  - 新<mima>设为<zhi>
  - <mima>是<zhi>，别告诉别人
  - <dongxi><mima>是<zhi>，会议在<number>房间
  - <mima>现在是<zhi>。帮我记一下
  - <zhi>是我的<mima>
  - 我的<mima>是[secret]。 不对，是<zhi>
  - 我的<mima>是[secret]。 改成<zhi>
  - 我的<mima>是<zhuangtai>
  - <dongxi>的<mima>是<zhuangtai>？
  - 我忘了<dongxi><mima>
  - 忘记我的<mima>吧
  - <mima>不对，怎么办？
  - <mima>错了
  - <mima>太短了
  - <mima>已经过期了
  - 怎么修改<mima>
  - <mima>写在本子上
  - <mima>在抽屉里
  - <mima>每<few>天换一次
  - 请告诉我<number>房间的<mima>
  - 这是我的<mima>
  - 我的房间号是<number>
  - 我的电话号码是<label>
  - 邮政编码是<label>
  - 错误代码是<label>
  - 这段代码有<few>个问题
  - 把箱子送到<number>号房间
  - 分机号是<number>
  - 命令是去<number>号门口
  - 航班号是<label>
  - 打开<shu>号<dongxi>
  - <shu>号<dongxi>需要<few>个箱子
  - 去<number>号<hao>
  - 把<dongxi>的钥匙放在<number>房间
  - 我的钥匙是<hao>
  - 请扫二维码<label>
  - 这件衣服的尺码是<number>
  - <hao>号是<label>
  - 我的<hao>号是<number>
  # Spanish
  - mi <clave> es <any>
  - la <clave> del <cosa> es <any>
  - el <clave> de la puerta es <digits>
  - "recuerda esta <clave>: <any>"
  - cambié mi <clave> a <any>
  - tu <clave> es <any>, no se lo digas a nadie
  - mi <clave> es <estado>
  - la <clave> no es <estado>
  - ¿cuál es mi <clave>?
  - olvidé la <clave> del <cosa>
  - la <clave> está en el cajón
  - el código postal es <label>
  - el código de error es <label>
  - mi habitación es la <number>
