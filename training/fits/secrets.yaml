# Which words name a secret, and which are its value? Model-written and model-labelled.
# Each example is filled in several times: <list> stands for a member of that list, with its digits
# drawn anew, and {word} marks a name in place. Everything else is no secret.
ordinary:
  - training/cues/requests.yaml
  - config/training/out_of_scope.yaml
  - training/cues/statements.yaml
  - training/cues/questions.yaml
  - training/cues/passing.yaml
not_ordinary: password | pin | code | combination | opens | ends | 码 | contraseña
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
  cardname: >-
    Visa | visa | Mastercard | mastercard | MasterCard | master card | Amex | amex | American Express
    | UnionPay | unionpay | Maestro | JCB | Diners Club | Discover card | RuPay | debit card | credit card
    | bank card | company card | corporate card | prepaid card | gift card | fuel card | Visa debit
    | cash card | ATM card | creditcard | Visa number | Amex number | long card number
  pinform: >-
    P.I.N | p.i.n | p i n | P I N | P-I-N | pincode | pin-code | PIN-code | pinn | pin no | pin num
    | pinnumber | passcod | pascode | pass-code | passcde | keycode | key code | doorcode | combonation
    | combinaton | PUK | puk | PUK code | SIM PIN | MPIN | unlock code | disarm code | duress code
  dotted: P.I.N | p.i.n | P.W | p.w | S.S.N | O.T.P | C.V.V | P.U.K
  passform: >-
    pw | PW | pwd | PWD | pass | pass | p/w | psw | pswd | pword | p-word | passw | passwrd | passowrd
    | pssword | passward | passwort | pasword | pass word | pass-word | passphase | pass-phrase
    | passfrase | creds | logon | master pass | admin pwd | root pw | WPA key | PSK
  iddoc: >-
    passport | driving licence | driver's license | drivers license | national ID | ID number | ID card
    | identity card | NI number | national insurance | NINO | NHS number | social security | social
    | Medicare number | Medicaid ID | tax ID | taxpayer ID | TIN | ITIN | UTR | TFN | Aadhaar | NRIC | HKID
    | CPF | BSN | PPS number | residence permit | green card | voter ID | checking account | acct | acct no
  answername: >-
    security answer | secret answer | memorable word | memorable place | memorable name | memorable answer
    | memorable information | recovery answer | challenge answer | mother's maiden name | codeword
    | safe word | safeword | duress word | verification word | security word | watchword
  seedname: >-
    seed phrase | recovery phrase | backup phrase | secret phrase | wallet seed | mnemonic
    | mnemonic phrase | seedphrase | wallet phrase | security phrase
  onetime: >-
    one-time code | one time code | one-time password | one time pin | otp | TOTP | MFA code
    | two-factor code | two factor code | authenticator code | auth code | SMS code | verification number
    | sign-in code | activation code | recovery code | pairing code | TAN | authorisation code
  keyname: >-
    private key | SSH key | signing key | encryption key | deploy key | bearer token | refresh token
    | session token | auth token | client secret | webhook secret | API secret | apikey | api_key
    | BitLocker key | activation key
  cardback: cvv | CVV | cvc | CSC | CID | card verification value | security digits | three digits on the back
  zhengjian: >-
    信用卡 | 借记卡 | 储蓄卡 | 银联卡 | 万事达卡 | 维萨卡 | 运通卡 | 社保卡 | 医保卡 | 身份证 | 护照 | 驾照
    | 驾驶证号 | 社保号 | 税号 | 银行账户 | 港澳通行证 | 身分證字號 | 帳號
  anma: >-
    支付密码 | 取款密码 | 锁屏密码 | 开机密码 | 动态码 | 动态口令 | 短信验证码 | 安全码 | 校验码 | 解锁码 | 开门码
    | PIN码 | PUK码 | 暗号 | 密保答案 | 助记词 | 私钥 | 恢复码 | 驗證碼 | 蜜码
  documento: >-
    tarjeta | tarjeta de crédito | tarjeta de débito | tarjeta Visa | Mastercard | DNI | NIE | NIF | CURP | RFC
    | RUT | pasaporte | cédula | CLABE | carné de conducir | número de la seguridad social | cuenta bancaria
  secreto: >-
    contrasena | contrasenia | contra | clave secreta | clave de acceso | palabra secreta | frase semilla
    | respuesta de seguridad | frase de recuperación | NIP | código de verificación | codigo | código PUK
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
    | otter_42 | blue_moon_7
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
  cardnum: >-
    4111 1111 1111 1111 | 5500 0000 0000 0004 | 4111-1111-1111-1111 | 5500-0000-0000-0004
    | 4111111111111111 | 5500000000000004 | 3782 822463 10005 | 3782-822463-10005 | 378282246310005
    | 3782 8224 6310 005 | 6200 0000 0000 0000 003 | 6200-0000-0000-0000-003 | 6200000000000000003
    | 620000 0000000000003
  numcode: >-
    4471 | 8302 | 1958 | 6604 | 2719 | 5083 | 90817 | 41736 | 731904 | 558812 | 204961 | 7319046 | 12345678
  spokencode: >-
    four four seven one | nine two six zero | one eight three five | six oh two nine | two five eight oh
    | three five eight eight two | seven one zero four | eight six three one | five nine nine three
    | zero zero seven two four six | one nine four seven three eight | double four seven one
    | six two double eight | triple five nine | two, seven, one, six | eight-three-zero-five
    | seven seven two five nine one four three | oh three one eight
  keyed: >-
    4471 | 8302 | 1958 | 6604 | 2719 | 5083 | 3146 | 90817 | 41736 | 731904 | 558812 | 7319046 | 12345678
    | 4 4 7 1 | 3 0 9 1 4 6 | 731 904 | 22 41 07 | 12-34-56 | 4-4-7-1 | 4471# | *2580 | #90817
    | five two eight one | nine oh three six | seven four one zero two six | three eight double six
    | one six nine four | eight, two, five, seven
  padcode: 317 | 902 | 4471 | 8302 | 90817 | 12-34-56 | 7-19-33 | 22 41 07 | 7 7 1 | 3-0-9-1 | two nine five | six one eight four
  passtoken: >-
    hunter2 | Tr0ub4dor&3 | p@ssw0rd | Maple#77 | Summer2024! | qwerty123 | Falcon_88 | m00nlight | Kx7$pQ2v
    | b1gR3dD0g | letmein99 | Biscuit@41 | 9lives4cats | xK9#mP2q | Zebra!Stripe7 | otter-bay-42 | $ilver5poon
    | j4nu4ry | N3bula* | abc123xyz | Rex2015 | 77Sunset% | gr33n.tea | Ch@ngeMe | dragon!fly | Pa$$word
    | wq8e7rt2 | iloveyou3000 | Blue+Heron9 | 1qaz2wsx | T!ger_Lily | mango8tango
  longkey: >-
    sk-4f9a81bc22d7e0 | tok_8Hq2LmZx93Kd | a3f9c27e51b84d06 | Zm9vYmFy12Qx7 | XK4P9-9P2LM-77QRT-B8D3F
    | key-93ab71ce40 | eyJh4bG.ciO9iJ.Uz1N | 9f2c-41ab-77de-03bc
  idnum: >-
    123456789 | 123-45-6789 | 123 45 6789 | X1234567 | E12345678 | QQ123456C | QQ 12 34 56 C | 943 476 5919
    | 1234 5678 9012 | S1234567D | 12345678Z | MORGA753116SM9IJ | 123.456.789-09 | D123-4567-8901
  seedwords: >-
    ripple canyon velvet orbit maple thunder | abandon ivory lunar pepper quartz saddle timber walnut
    | glove amber rocket pencil harvest noble oyster cactus drift ember fossil gravel
    | witch collapse practice feed shame creek | zebra mimic tunnel absorb kiwi lava ozone puzzle
  shuzi: >-
    4471 | 8302 | 1958 | 889900 | 731904 | 204961 | 12345678 | 90817 | 八八六六 | 一三五七九 | 二四六八
    | 幺三九七 | 五二零一三四 | 九零七四
  haoma: 110101199003071234 | 11010119900307123X | E12345678 | 6200 0000 0000 0000 003 | 6200000000000000003 | 4111111111111111
  cifras: >-
    4471 | 8302 | 1958 | 90817 | 731904 | 558812 | 12345678 | 4 4 7 1 | 22 41 07 | cuatro siete uno nueve
    | dos cinco ocho cero | seis tres tres uno | nueve ocho cinco dos siete seis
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
  year: 1987 | 2019 | 2024 | 2031
  phoneno: >-
    555-0142 | 555 0142 | 415-555-0142 | (415) 555-0142 | 415.555.0142 | 4155550142 | +1 415 555 0142
    | 1-800-555-0199 | 020 7946 0958 | 07700 900123 | 07700900123 | +44 7700 900123 | +442079460958
    | +34 612 345 678 | 01 23 45 67 89 | +49 30 901820 | 138 0013 8000 | +86 13800138000 | +91 98765 43210
    | (02) 5550 1234 | 03-1234-5678
  shouji: 13800138000 | 138 0013 8000 | 138-0013-8000 | 010-12345678 | 400-123-4567 | +86 13800138000
  telefono: 612 345 678 | 612345678 | 91 123 45 67 | +34 612 34 56 78 | 55 1234 5678 | +52 55 1234 5678
  extno: 204 | 4471 | 3310 | 5208 | 22104
  refno: >-
    4471 | 8820 | 58213 | 902114 | 7731905 | 20481937 | 1029384756 | A-10442 | INV-2024-0193 | PO-77812 | #48213
    | #4471 | 112-4471902-5583104 | RMA77310 | BX7742 | 2024/0193 | QX7T2B | OPS-1423
  trackno: >-
    1Z999AA10123456784 | RR123456789GB | 9400 1000 0000 0000 0000 00 | 771234567890 | JD014600003828
    | SF1234567890123 | 7712 3456 7890 | 1234567890
  partno: >-
    SN-48213-B | C02XK1ABJG5H | 6204-2RS | M8x40 | LM7805 | 4471 | 883104 | 55-1902-07 | AT-00417 | CR2032
    | 00481937 | X7-220B | NEMA17 | 978-0-306-40615-7 | 5012345678900
  roomno: 214 | 305 | 1204 | 4471 | 2031 | 1108 | B12 | 3B | 2.14 | C-104 | 12
  flightno: BA2490 | UA 1549 | LH441 | CA1831 | IB 3166 | QF9 | EZY8021 | 2490 | DL 405
  plateno: AB12 CDE | 7ABC123 | 1234 BCD | KLM-4471 | B-MW 2041 | YX68HTF | ABC 1234
  postno: 90210 | 10115 | 28013 | 100080 | 2000 | 94103-1234 | SW1A 1AA | M5V 2T6 | EH8 9YL | 1012 AB
  priced: $1299 | £4500 | €2350 | $19.99 | £1,250 | ¥8800 | $48,000 | 1500 | 2499 | 12000 | 349.50 | 65k | 85000
  amount: 250 | 640 | 1200 | 1500 | 2048 | 4471 | 3600 | 8000 | 12000 | 45000 | 250000 | 1,200 | 1000000 | 48
  measured: >-
    1200mm | 2500kg | 750ml | 3000rpm | 240V | 5000mAh | 2700K | 1500W | 512GB | 44100Hz | 21.5C | 120ms | 35km
    | 1.75m | 80% | 2.4GHz
  clock: 1430 | 0900 | 0615 | 1745 | 2200 | 0730 | 14:30 | 06:45 | 7.15 | 730 | 18h30 | 6:30am
  dated: 12/03/2025 | 2025-03-12 | 3/14 | 14.03.2025 | 03-14-25 | 20250312 | 1/4/26
  verno: 2.4.1 | v1.12.0 | 2022.3.14f1 | 4.2 | v3 | 1.0.0-rc2 | 10.0.19045 | 5.3b2 | 24.04 | 1142 | 20481
  ipaddr: 192.168.1.20 | 10.0.0.12 | 172.16.40.101 | 192.168.0.1:8080 | 10.1.2.0/24 | fe80::1c2a | 3C:22:FB:10:A4:7E
  portno: 8080 | 443 | 5432 | 3000 | 27015 | 11311 | 22
  weburl: >-
    https://example.com/docs/4471 | example.org/item?id=88213 | www.shop24.example | http://localhost:8080
    | wiki.example.net/page2 | example.com/v2/help | https://video.example/x7Kq92Lm | example.org
  mailaddr: >-
    mei88@example.com | oskar.lind@example.org | j.smith2@example.net | support@example.com
    | farid_1990@example.com | team+qa3@example.org
  modelname: >-
    RTX4090 | RTX 3080 | UR10e | ESP32 | STM32F407 | WH-1000XM5 | PS5 | i7-13700K | X1 | HL-2350DW | TurtleBot3
    | S24 | A2338 | MX500 | RPLidar-A2 | T480s
  coord: 51.5074, -0.1278 | 40.7128 -74.0060 | 1200, 3400 | (12, 48) | 3.5, 7.25 | 1024 768 | 120, 45, 300
  scoreline: 3-1 | 2:0 | 21-19 | 108-97 | 6-4 6-3 | 245/7
  filename: >-
    report_2024.pdf | IMG_4471.jpg | level03.tscn | hero_v2.fbx | build-1142.zip | scan0042.png | track07.mp3
    | Q3-budget.xlsx | map_b2.yaml | Player2D.cs | boss_idle_04.anim | log.20250312.txt
  handle: xX_Dragon99_Xx | mei_88 | R2D2 | Unit7 | n00bmaster | @oskar42 | Rover-3 | K9 | pixel_fox21 | bot04
  hashid: a3f9c27 | 9be41d0 | 4c7e2f81b | fix/1423-jump | release-2.4 | r48213
  hexcolour: "#ff8800 | #1a2b3c | #00FF7F | 0xFFAA33 | #333 | RAL 7016 | 255, 128, 0"
  screensize: 1920x1080 | 2560x1440 | 1080p | 4K | 512x512 | 1280 by 720 | 16:9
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
  lockable: >-
    front door | back door | side gate | garage | safe | vault | strongbox | lockbox | key safe | shed | locker
    | gun cabinet | medicine cabinet | filing cabinet | cash drawer | till | suitcase | briefcase | storeroom
    | server room | lab | cellar | stairwell | lobby door | barrier | turnstile | loading dock | workshop
    | mailbox | parcel box | minibar | deadbolt | shutter | bike store | pharmacy | archive | apartment
    | cabin | roof hatch | entrance
  gadget: >-
    phone | iPhone | iPad | tablet | laptop | computer | desktop | MacBook | PC | workstation | smartwatch | Kindle
    | console | TV | SIM | screen | handset | hard drive | USB stick | kiosk | terminal | control panel
    | teach pendant | copier | dev kit | Android
  service: >-
    wifi | wi-fi | guest network | hotspot | router | VPN | Gmail | Outlook | email | inbox | online banking
    | banking app | PayPal | Amazon | Netflix | Spotify | Steam | Discord | Slack | Facebook | Instagram | iCloud
    | Dropbox | Jira | Perforce | GitLab | admin panel | dashboard | database | build server | intranet
    | payroll portal | voicemail | crypto wallet | NAS | Zoom
  armed: >-
    alarm | burglar alarm | house alarm | security system | intruder alarm | siren | alarm panel | immobiliser
    | motion sensors | shop alarm | perimeter alarm | child lock | parental controls | safety interlock
  padlock: >-
    padlock | bike lock | chain lock | cable lock | luggage lock | dial lock | smart lock | door lock | lockbox
    | safe | key safe | tumblers | suitcase lock | locker padlock
  keypad: >-
    keypad | key pad | panel | number pad | touchpad | intercom | entry phone | lock screen | card reader
    | card machine | ATM | cash machine | cashpoint | chip reader | buzzer | login screen | prompt
  opens: >-
    opens | unlocks | will open | will unlock | should open | gets you into | gets me into | lets you into
    | releases | unbolts | unlatches | works on | works for | is for | gives access to | still opens
    | used to open | pops open | locks | undoes
  unlock: open | unlock | get into | access | unbolt | unlatch | release | enter | get through | lock | open up | get inside
  disarm: >-
    disarm | arm | deactivate | disable | silence | turn off | switch off | shut off | unset | override | bypass
    | cancel | rearm | clear
  disarms: >-
    disarms | arms | deactivates | disables | silences | turns off | switches off | shuts off | stops | overrides
    | bypasses | cancels | kills | clears
  keyin: >-
    type | type in | enter | punch in | punch | key in | tap in | tap | press | input | put in | use | try | hit
    | dial in | plug in | bang in | stick in
  keyedin: >-
    typed | typed in | entered | punched in | keyed in | tapped in | pressed | put in | used | tried | dialled in
    | dialed in
  keying: typing | entering | punching in | keying in | tapping | pressing | using | putting in | dialling | inputting
  login: >-
    log into | log in to | login to | log on to | sign into | sign in to | get into | get onto | connect to
    | access | authenticate to | unlock | join | ssh into | remote into
  paywith: >-
    pay with | pay using | charge | charge it to | bill | bill it to | put it on | check out with | buy it with
    | book it on | settle up with | debit | take the money from | refund it to | pay for it with | top up from
  purchase: >-
    groceries | taxi | hotel | pizza | subscription | tickets | electricity bill | rent | takeaway | deposit
    | shopping | flights | parking | renewal | dinner | fuel
  keepit: >-
    remember | memorise | memorize | save | store | note | note down | write down | jot down | keep | hold on to
    | don't forget | make a note of | record | take down | hang on to
  hush: >-
    don't tell anyone | keep it secret | keep that private | keep it to yourself | between you and me
    | never say it aloud | don't share it | nobody else should know | that's confidential | keep it quiet
    | don't repeat it | for your ears only | shh | off the record
  filler: um | uh | er | okay | so | right | yeah | well | hey | oh | alright | hang on | listen | hmm | let me see
  visitor: >-
    cleaner | courier | plumber | babysitter | dog walker | neighbour | nurse | electrician | driver | guard
    | contractor | tenant | carer | gardener | intern | landlord
  callee: >-
    dentist | doctor | vet | pharmacy | school | bank | office | plumber | locksmith | landlord | taxi firm
    | help desk | clinic | restaurant | supplier | garage | hotline | front desk | manager | courier | caretaker
    | alarm company
  callverb: >-
    call | ring | phone | text | dial | message | fax | WhatsApp | call back | redial | call me on | ring me on
    | reach me at | contact us on | send a text to | put me through to | forward my calls to | block
  paperwork: >-
    order | invoice | ticket | receipt | booking | reservation | case | claim | quote | purchase order | work order
    | shipment | delivery | job | request | report | form | contract | incident | return | docket | manifest
    | estimate | complaint | requisition
  handleit: >-
    check | cancel | find | look up | print | track | close | reopen | approve | file | update | resend | show me
    | pull up | open | escalate | archive | process | review | scan | pay | confirm | save | enter
  progress: >-
    late | overdue | delayed | paid | unpaid | shipped | delivered | pending | approved | cancelled | closed
    | resolved | on hold | urgent | complete | on its way | ready for pickup | a duplicate
  stockkind: >-
    part | serial | asset | SKU | item | batch | lot | model | catalogue | article | product | pallet | crate | unit
    | inventory | barcode | ISBN | chassis | sample | container | asset tag | drawing
  spot: >-
    room | suite | ward | bay | aisle | shelf | rack | bin | desk | dock | gate | office | lab | flat | apartment
    | unit | building | hall | booth | stand | zone | station | waypoint | locker | parking space | classroom
    | studio | cell | warehouse | door
  goto: >-
    go to | drive to | head to | navigate to | move to | return to | come to | take this to | deliver it to
    | wait outside | meet me in | clean | vacuum | mop | patrol | inspect | guide the visitor to | carry the tray to
    | map | check on | park at | dock at
  goods: >-
    screws | bolts | boxes | units | pallets | bottles | labels | copies | envelopes | masks | gloves | bricks
    | tiles | cables | batteries | parts | flyers | cartons | washers | books | cups | pieces | sheets | badges
    | padlocks | cards | keys | syringes | bags | brackets
  stockverb: >-
    order | buy | count | pack | ship | fetch | bring | sort | stack | load | unload | pick | print | reserve | move
    | add | remove | restock | weigh | use | store | keep
  units: >-
    millimetres | mm | centimetres | cm | metres | meters | kilometres | km | miles | feet | inches | grams | kg
    | kilos | pounds | tonnes | litres | ml | gallons | watts | volts | amps | kWh | rpm | hertz | lumens | lux
    | kelvin | degrees | psi | newtons | ppm | calories | steps | megabytes | GB | square feet | percent
  timeunits: milliseconds | ms | seconds | minutes | hours | days | weeks | months | years | cycles | frames | ticks
  money: dollars | euros | pounds | quid | bucks | yuan | yen | pesos | rupees | francs | USD | EUR | GBP | cents
  expense: >-
    price | rent | salary | budget | total | balance | deposit | bill | fee | mortgage | bonus | cost | refund
    | revenue | profit | wage | fare | subtotal | tax | overdraft | credit limit | premium | pension | loan
  quantity: >-
    weight | height | width | length | depth | distance | speed | altitude | mileage | capacity | payload | pressure
    | temperature | voltage | area | volume | population | attendance | headcount | average | count | sum | maximum
    | minimum | meter reading | odometer | word count | step count | elevation | target | quota | result
  setting: >-
    brightness | volume | thermostat | fan speed | oven | colour temperature | timer | timeout | spin speed
    | motor speed | torque | threshold | baud rate | frequency | radio | channel | humidity | heating | power limit
    | acceleration | exposure | interval | gain | offset | grip force | freezer
  gamestat: >-
    health | damage | mana | armour | gold | XP | hit points | score | high score | spawn rate | draw distance
    | poly count | texture size | frame cap | random seed | world seed | gravity | cooldown | ammo | stamina
    | particle count | sample rate | bitrate | tick rate | player limit | map size | buffer size | level cap
    | jump height | reward
  gamethings: >-
    enemies | particles | polygons | triangles | vertices | sprites | coins | gems | points | players | pixels
    | draw calls | trees | bullets | NPCs | wishlists | downloads | reviews | lines | entities | voxels | users
  devitem: >-
    bug | issue | ticket | pull request | PR | build | changelist | revision | task | story | crash report | test
    | job | level | quest | scene | frame | line | sprint | milestone | patch | process
  software: >-
    Unity | Unreal | Godot | Blender | Python | Ubuntu | Windows | ROS | Android | Node | Maya | CUDA | the firmware
    | the driver | the engine | the app | the plugin | the SDK
  occasion: >-
    meeting | standup | lunch | dinner | delivery | appointment | shift | train | bus | playtest | demo | briefing
    | patrol | backup | class | interview | pickup | inspection | checkout | launch | rehearsal | fire drill
  month: January | February | March | April | May | June | July | August | September | October | November | December
  weekday: Monday | Tuesday | Wednesday | Thursday | Friday | Saturday | Sunday | tomorrow | today | tonight
  happened: >-
    built | founded | born | made | released | installed | replaced | bought | sold | published | renovated
    | invented | painted | serviced | opened | launched | written | fitted
  street: Main Street | Oak Avenue | Station Road | Park Lane | Elm Drive | Market Square | Sunset Boulevard | Broadway | Mill Way
  arith: plus | minus | times | divided by | multiplied by | over | mod | x | + | - | * | / | to the power of | percent of
  saidnumber: >-
    twelve hundred | two thousand | fifteen hundred | three thousand five hundred | forty five | ninety nine
    | two hundred and fifty | ten thousand | sixty four | eighteen hundred | seventy two | one million
  saidtime: >-
    six thirty | seven fifteen | oh six hundred | fourteen thirty | eight oh five | nine forty five | ten twenty
    | eleven fifty | zero seven three zero | five o'clock
  saidyear: nineteen eighty four | twenty twenty five | two thousand and nine | nineteen oh six | twenty sixteen
  saiddigits: >-
    two one four | three oh five | one two zero four | four four seven one | nine two six zero | eight six three one
    | five oh seven nine | one eight three five | double two six eight
  saidphone: >-
    five five five zero one four two | oh seven seven double oh nine hundred one two three
    | four one five five five five oh one nine eight | one eight hundred five five five zero one six three
    | zero two zero seven nine four six zero nine five eight
  suo: 大门 | 后门 | 车库 | 保险柜 | 储物柜 | 单元门 | 仓库 | 行李箱 | 抽屉 | 快递柜 | 办公室的门 | 防盗门 | 智能锁 | 卷帘门
  shebei: 手机 | 电脑 | 平板 | 笔记本 | 屏幕 | 硬盘 | 手表 | 电视
  wangzhan: 微信 | 支付宝 | 网银 | 邮箱 | 淘宝 | 后台 | 服务器 | 路由器 | 无线网 | 公司内网
  shuru: 输入 | 按 | 输 | 敲 | 键入 | 填 | 用 | 试试 | 按一下 | 輸入
  danju: 订单 | 发票 | 快递 | 工单 | 合同 | 零件 | 资产 | 批次 | 运单 | 设备 | 病床 | 车次
  danwei: 米 | 毫米 | 公里 | 公斤 | 克 | 吨 | 毫升 | 瓦 | 转 | 平方米 | 步 | 秒 | 个 | 件 | 箱
  feiyong: 价格 | 房租 | 工资 | 预算 | 余额 | 押金 | 电费 | 运费 | 总价 | 奖金
  canshu: 音量 | 亮度 | 温度 | 转速 | 色温 | 血量 | 伤害 | 金币 | 分辨率 | 速度 | 端口 | 高度
  cerradura: >-
    la puerta | el portal | el garaje | la caja fuerte | la taquilla | el candado | la verja | el trastero | la maleta
    | el almacén | el buzón | la cerradura | el móvil | el portátil
  teclea: teclea | marca | pulsa | introduce | escribe | pon | mete | ingresa | digita | usa | prueba
  sitio: el wifi | el correo | el banco | el ordenador | el servidor | la aplicación | la intranet | mi cuenta | la red
  papeleo: pedido | albarán | recibo | envío | billete | expediente | presupuesto | lote | contrato | paquete | ticket
  unidades: metros | kilómetros | kilos | gramos | litros | vatios | milímetros | unidades | cajas | piezas | pasos | tornillos
  gasto: precio | alquiler | sueldo | salario | presupuesto | saldo | total | importe | coste
  ajuste: el volumen | el brillo | la temperatura | la velocidad | el daño | la vida | el temporizador | la potencia
  framename: waypoint_3 | dock_2 | camera_1 | shelf_12 | robot_1/base_link_0 | aisle_b_4 | tag_107 | npc_guard_25
  isotime: 2029-03-14T08:30:00 | 2025-11-02T17:45 | 2030-07-21T00:00:00Z | 2028-01-09T23:15:07
  hundreds: 120 | 250 | 375 | 600 | 845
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
  # Part 1. More names.
  - my <cardname> is <cardnum>
  - "<cardname>: <cardnum>"
  - <cardname> <cardnum>
  - <keepit> my <cardname>, <cardnum>
  - pay for the <purchase> with my <cardname> <cardnum>
  - <cardnum> is my <cardname>
  - here's the new <cardname> <cardnum>, <tail>
  - the number on my <cardname> is <cardnum>
  - my <cardname> is <cardnum> and the <cardback> is <padcode>
  - the <cardback> is <padcode>
  - my <pinform> <is> <keyed>
  - the <lockable> <pinform> is <keyed>
  - <gadget> <pinform> <numcode>
  - <keyed> is the <pinform> for my <gadget>
  - I changed the <pinform> to <keyed> <tail>
  - my <dotted>. is <keyed>
  - the <dotted>. for the <thing> is <numcode>
  - my <service> <passform> is <passtoken>
  - the <passform> <of> <thing> is <any>
  - "<passform>: <any>"
  - user <handle> <passform> <passtoken>
  - new <service> <passform> = <passtoken>
  - <passtoken> is my <passform>
  - my <iddoc> is <idnum>
  - <person>'s <iddoc> is <idnum>, <tail>
  - fill in the form with my <iddoc> <idnum>
  - "<iddoc>: <idnum>"
  - <idnum> is my <iddoc>
  - my <answername> is <word>
  - the <answername> for the <service> is <any>
  - if the bank asks, my <answername> is <word>
  - the answer to my {security question} is <word>
  - my <seedname> is <seedwords>
  - "<keepit> this <seedname>: <seedwords>"
  - the <onetime> is <keyed>
  - <numcode> is your <onetime>
  - the {2FA} from the app is <numcode>
  - the <keyname> for the <service> is <longkey>
  - <keyname>=<longkey>
  - 我的<zhengjian>是<haoma>
  - <zhengjian>：<haoma>
  - 我的<anma>是<zhi>
  - 帮我记一下<anma><shuzi>
  - mi <documento> es <idnum>
  - apunta mi <documento>, <cardnum>
  - mi <secreto> es <any>
  - "<secreto> del <cosa>: <cifras>"
  # Part 1, with no value.
  - I left my <cardname> in <spot> <roomno>
  - my <cardname> is <state>
  - what's the <pinform> for the <lockable>?
  - my <passform> is <state>
  - I need to renew my <iddoc> before <year>
  - I can't remember my <answername>
  - never share your <seedname> or your <keyname>
  - the <onetime> expires in <few> minutes
  - 我的<zhengjian>丢了，<anma>也忘了
  - perdí mi <documento> y olvidé mi <secreto>
  # Part 2. A secret that no noun names. Doors and locks.
  - <keyed> <opens> the <lockable>
  - <spokencode> <opens> the <lockable>
  - I think <numcode> <opens> the <thing>
  - <keepit> that <keyed> <opens> the <lockable>
  - the <lockable> opens with <keyed>
  - the <lockable> unlocks with <keyed>, <tail>
  - <unlock> the <lockable> with <keyed>
  - <unlock> the <thing> using <numcode>
  - you can <unlock> the <lockable> with <spokencode>
  - to <unlock> the <lockable>, <keyin> <keyed>
  - <keyin> <keyed> to <unlock> the <lockable>
  - <keyin> <numcode> at the <lockable>
  - <keyin> <keyed> on the <keypad>
  - <keyin> <spokencode> into the <keypad>
  - at the <keypad>, <keyin> <keyed> and wait for the beep
  - <keyin> <numcode> then press the hash key
  - press star, then <numcode>, then enter
  - <keyin> <keyed> and the <lockable> will open
  - the <lockable> opens if you <keyin> <keyed>
  - when you reach the <lockable> just <keyin> <keyed>
  - <goto> <spot> <roomno> and <keyin> <numcode> to get in
  - <spot> <roomno> opens with <numcode>
  - you get in with <keyed>
  - let yourself in with <keyed>
  - let the <visitor> in with <numcode>
  - the <visitor> uses <keyed> to get in
  - tell the <visitor> to <keyin> <keyed> at the <lockable>
  - give the <visitor> <numcode> for the <lockable>
  - you'll need <keyed> for the <lockable>
  - for the <lockable> it's <keyed>
  - it's <keyed> for the <lockable>
  - the <lockable> is <numcode>
  - "<lockable>: <keyed>"
  - <lockable> <numcode>
  - the <lockable> takes <numcode> now, not <numcode>
  - <numcode> for the <lockable> and <numcode> for the <armed>
  - I <keyedin> <keyed> and the <lockable> opened
  - I <keyedin> <numcode> but the <lockable> stayed locked
  - we got into the <lockable> by <keying> <keyed>
  - try <keying> <keyed> on the <keypad>
  - does <numcode> still <unlock> the <lockable>?
  - why won't the <keypad> accept <numcode>?
  - <keyed> is what <opens> the <lockable>
  - <keyed> is what you <keyin> at the <keypad>
  - what I <keyin> at the <lockable> is <keyed>
  - the digits for the <lockable> are <keyed>
  - the number that <opens> the <lockable> is <keyed>
  - dial <numcode> at the <keypad> to buzz yourself in
  - dial <padcode> on the <padlock>
  - set the <padlock> to <padcode>
  - I've set my <padlock> to <padcode>, <tail>
  - the <padlock> is set to <padcode>
  - turn the dials to <padcode> and pull
  - spin the wheels on the <padlock> to <padcode>
  - line up <padcode> on the <padlock>
  - the <padlock> comes off with <padcode>
  - <padcode> <opens> my <padlock>
  - we changed the <padlock> from <padcode> to <padcode>
  - reprogram the <lockable> to open with <numcode>
  - I locked the <lockable> with <keyed>
  # Alarms.
  - <disarm> the <armed> with <keyed>
  - <keyed> <disarms> the <armed>
  - <spokencode> <disarms> it
  - to <disarm> the <armed>, <keyin> <keyed>
  - <keyin> <keyed> to <disarm> the <armed>
  - if the <armed> goes off, <keyin> <keyed>
  - the <armed> is disarmed by <keying> <numcode>
  - the <armed> stops when you <keyin> <keyed>
  - you have <few> seconds to <keyin> <numcode> before the siren starts
  - <disarm> <armed> <numcode>
  - before you leave at <when>, arm the house with <keyed>
  # Devices and accounts.
  - my <gadget> unlocks with <keyed>
  - unlock my <gadget> with <keyed>
  - <keyed> <opens> my <gadget>
  - <passtoken> <opens> my <gadget>
  - to get past the lock screen on the <gadget>, <keyin> <numcode>
  - if the <gadget> asks, <keyin> <passtoken>
  - the <gadget> is protected with <passtoken>
  - <login> the <service> with <passtoken>
  - I <login> my <service> using <passtoken>
  - to <login> the <service>, <keyin> <passtoken>
  - <keyin> <passtoken> to <login> the <service>
  - <passtoken> gets you into the <service>
  - <passtoken> logs me in to <service>
  - I use <passtoken> for <service>
  - I use <passtoken> for everything
  - for <service> it's <passtoken>
  - the <service> is <passtoken>
  - "<service>: <passtoken>"
  - log in as <handle> with <passtoken>
  - sign in with <mailaddr> and <passtoken>
  - admin / <passtoken> should get you in
  - I changed my <service> to <passtoken>, <tail>
  - I <keyedin> <passtoken> and the <service> locked me out
  - <passtoken> no longer works on the <service>
  - when sudo prompts you, <keyin> <passtoken>
  - decrypt the backup with <passtoken>
  - I encrypted <filename> with <passtoken>
  - authenticate to the <service> with <longkey>
  - paste <longkey> when it asks you to authorise
  - the bank texted me <numcode> to confirm it's me
  - my authenticator shows <keyed>
  - verify the sign-in with <numcode>
  # Paying.
  - <paywith> <cardnum>
  - <paywith> <cardnum> please, expiry <few>/<few>
  - use <cardnum> for the <purchase>
  - pay for the <purchase> with <cardnum>
  - put the <purchase> on <cardnum>
  - <cardnum> is the one I pay the <purchase> with
  - <cardnum>, expires in <month>, <padcode> on the back
  - add <cardnum> to my wallet for payments
  - charge <priced> to <cardnum>
  - I withdraw cash with <numcode>
  - <keyin> <keyed> to approve the payment
  # Bare and unexplained.
  - <numcode>
  - <keyed>
  - <spokencode>
  - <cardnum>
  - <passtoken>
  - it's <keyed>
  - it is <numcode> <tail>
  - it's <passtoken>
  - <filler> its <spokencode>
  - <filler>, it's <cardnum>
  - use <keyed>
  - <keyin> <numcode>
  - <keyin> <passtoken>
  - remember <keyed>
  - <keepit> <numcode>
  - <keepit> <passtoken> for me
  - "<keepit> this: <cardnum>"
  - can you <keepit> <spokencode> for later
  - <keyed>, <hush>
  - <hush>, it's <passtoken>
  - mine is <keyed>
  - the new one is <numcode>
  - here you go, <longkey>
  - <filler> <keyin> <spokencode> <filler> that should let you in
  # Chinese.
  - <shuru><shuzi>就能打开<suo>
  - <suo>用<shuzi>开
  - <shuzi>可以打开<suo>
  - 到了<suo>就<shuru><shuzi>
  - 在键盘上<shuru><shuzi>再按井号
  - 进门<shuru><shuzi>
  - 把挂锁拨到<shuzi>
  - 我把<suo>的锁设成了<shuzi>
  - <shuru><shuzi>解除警报
  - 撤防和布防都用<shuzi>
  - 用<shuzi>解锁我的<shebei>
  - <shebei>开机要<shuru><passtoken>
  - 用<passtoken>登录<wangzhan>
  - 连<wangzhan>的时候<shuru><passtoken>
  - 用<cardnum>付款
  - 从<cardnum>扣钱，刷这张
  - 取钱的时候<shuru><shuzi>
  - 记住<shuzi>
  - 是<shuzi>，别告诉别人
  - 帮我存一下<passtoken>，要保密
  # Spanish.
  - <cerradura> se abre con <cifras>
  - <cifras> abre <cerradura>
  - <teclea> <cifras> para abrir <cerradura>
  - para entrar, <teclea> <cifras> en el teclado
  - desbloquea <cerradura> con <cifras>
  - desactiva la alarma con <cifras>
  - si suena la alarma, <teclea> <cifras>
  - puse el candado en <cifras>
  - inicia sesión en <sitio> con <passtoken>
  - para acceder uso <passtoken> en <sitio>
  - paga la compra con <cardnum>
  - cárgalo a la <cardnum>
  - en el cajero <teclea> <cifras>
  - recuerda <cifras>
  - es <cifras>, no se lo digas a nadie
  # Part 3. Numbers and odd tokens that the sentence explains. Years, dates and times.
  - it was <happened> in <year>
  - the house was <happened> in <saidyear>
  - I've worked here since <year>
  - what happened in <year>?
  - who won the World Cup in <year>
  - play some hits from <year>
  - compare sales between <year> and <year>
  - the year is <year>
  - my car is a <year> hatchback
  - the <occasion> is on <few> <month> <year>
  - the deadline is <dated>
  - <person>'s birthday is <dated>
  - show me the logs from <dated>
  - the <occasion> is at <clock>
  - move the <occasion> to <clock> <weekday>
  - remind me at <clock> to call the <callee>
  - wake me up at <saidtime>
  - my shift runs from <clock> to <clock>
  - remember the <occasion> starts at <clock>
  - it's <clock> hours, time for the <occasion>
  - is <clock> too late for the <occasion>?
  - turn the lights off at <clock>
  - be back on your charger by <clock>
  - wait <amount> <timeunits> and try again
  # Phones and addresses.
  - <callverb> <phoneno>
  - <callverb> <saidphone>
  - call the <callee> on <phoneno>
  - the <callee>'s number is <phoneno>
  - my mobile is <phoneno>
  - my phone number is <saidphone>
  - remember that <person>'s phone number is <phoneno>
  - save <phoneno> in my contacts as <person>
  - <phoneno> is the landline for the <callee>
  - I missed a call from <phoneno>
  - dial extension <extno> for the <callee>
  - <person> is on ext <extno>
  - transfer me to extension <saiddigits>
  - I live at <extno> <street>
  - deliver it to <number> <street>, <postno>
  - my zip is <postno>
  - use postcode <postno> for the delivery
  - what's the weather in <postno>?
  - my email is <mailaddr>
  - send the <paperwork> to <mailaddr>
  - <mailaddr> is <person>'s address
  - open <weburl> in the browser
  - the link is <weburl>
  - download the manual from <weburl>
  # Paperwork and stock.
  - <handleit> <paperwork> <refno>
  - <paperwork> <refno> is <progress>
  - where is my <paperwork> <refno>?
  - the <paperwork> number is <refno>
  - remember the <paperwork> reference <refno>
  - <refno> is the <paperwork> number
  - "<paperwork> no: <refno>"
  - what's the status of <paperwork> <saiddigits>
  - type <paperwork> number <refno> into the search box
  - the tracking number is <trackno>
  - track parcel <trackno>
  - has package <trackno> arrived yet?
  - the <stockkind> number is <partno>
  - fetch <stockkind> <partno> from <spot> <roomno>
  - do we have <stockkind> <partno> in stock?
  - <keepit> <stockkind> number <partno>
  - the <gadget> has serial <partno>
  - replace the bearing with a <partno>
  - <stockverb> <amount> <goods>
  - we have <amount> <goods> left
  - can you <stockverb> <saidnumber> <goods>
  - <amount> <goods> arrived this morning
  # Places and travel.
  - <goto> <spot> <roomno>
  - <goto> <spot> <saiddigits>
  - <person> is in <spot> <roomno>
  - the <occasion> has moved to <roomno>
  - remember that I parked in space <roomno>
  - is <spot> <roomno> free <weekday>?
  - my flight is <flightno>
  - when does flight <flightno> land?
  - <flightno> departs at <clock> from gate <few>
  - take the <extno> train to the airport
  - my number plate is <plateno>
  - the van with registration <plateno> is blocking the <lockable>
  - navigate to coordinates <coord>
  - the robot's position is <coord>
  - move the arm to x <amount> y <amount> z <amount>
  # Money and measures.
  - the <expense> is <priced>
  - my <expense> went up to <amount> <money>
  - it costs <priced>
  - it's <amount> <money>
  - I earn <priced> a year
  - pay <person> <amount> <money> for the <purchase>
  - we spent <priced> on the <purchase>
  - convert <amount> <money> to <money>
  - find me a <gadget> under <priced>
  - remember that I owe <person> <priced>
  - the <quantity> is <amount>
  - <amount> is the <quantity> so far
  - it's about <amount> <units>
  - how much is <amount> <units> in <units>?
  - the <noun> measures <amount> by <amount> <units>
  - drive forward <measured> and turn left
  - the motor is rated at <measured>
  - use the <measured> one
  - set the <setting> to <amount>
  - turn the <setting> down to <measured>
  - raise the <setting> to <saidnumber>
  # Arithmetic and scores.
  - what's <amount> <arith> <amount>?
  - <amount> <arith> <number>
  - calculate the square root of <amount>
  - is <extno> a prime number?
  - add <amount> and <amount>, then round it
  - count one two three four five
  - testing testing one two three four
  - we won <scoreline> last night
  - I scored <amount> on the last level
  # Corrections.
  - no, make it <few>
  - actually make that <amount> <goods>
  - sorry, I meant <spot> <roomno>
  - no, <paperwork> <refno>, not <refno>
  - not <clock>, the <occasion> is at <clock>
  - it's <few>
  - change it to <amount> <units>
  - wrong year, it was <year>
  # Computers and the game studio.
  - update <software> to <verno>
  - we're on version <verno>
  - does <software> <verno> support <tool>?
  - the server's IP is <ipaddr>
  - ping <ipaddr>
  - connect to <ipaddr> on port <portno>
  - use port <portno> for the <service>
  - it runs on my <modelname>
  - is the <modelname> better than the <modelname>?
  - my <gadget> is a <modelname>
  - open the file <filename>
  - save it as <filename>
  - <filename> fails to import
  - my username is <handle>
  - my gamertag on <service> is <handle>
  - name the new robot <handle>
  - invite <handle> to the lobby
  - revert commit <hashid>
  - merge <hashid> into main
  - <handleit> <devitem> <extno>
  - <devitem> <refno> is assigned to <person>
  - set the <gamestat> to <amount>
  - the boss's <gamestat> is <amount>
  - use <amount> as the <gamestat>
  - spawn <amount> <gamethings>
  - the game reached <amount> <gamethings> on <weekday>
  - players unlock the sword at <amount> XP
  - make the background colour <hexcolour>
  - render it at <screensize>
  - export the audio as mp3 and the 3D trailer as mp4 in h264
  - print it on A4 and check the CO2 and PM2.5 sensors
  - the <gadget> shows error <label>
  # The same doors, alarms, safes and cards, with nothing given away.
  - the gate opens at <when>
  - the <lockable> opens at <clock>
  - <unlock> the <lockable> at <clock>
  - keep the <lockable> locked until <clock>
  - unlock the <lockable> for <few> minutes
  - <unlock> the <lockable> in <spot> <roomno>
  - open door <roomno>
  - the <lockable> was <happened> in <year>
  - the <lockable> is <amount> mm wide
  - the <lockable> was opened <amount> times last month
  - the <lockable> opens with a key from reception
  - set an alarm for <clock>
  - set the alarm to <saidtime> <weekday>
  - change my morning alarm to <clock>
  - <disarm> the <armed> at <clock>
  - the <armed> went off at <clock>
  - the safe weighs <amount> kilos
  - there's <amount> <money> in the safe
  - the <padlock> cost <priced>
  - the <keypad> is model <modelname>
  - press <few> on the lift panel for my floor
  - my <cardname> expires in <month> <year>
  - I paid <priced> with my <cardname>
  - the limit on my <cardname> is <amount> <money>
  - withdraw <amount> <money> from the ATM
  - the <service> has been down since <clock>
  - I can't <login> the <service> since update <verno>
  - the wifi network is called <handle>
  # Chinese.
  - 这栋楼是<year>年建的
  - 会议定在<year>年<few>月<few>日
  - 设一个<clock>的闹钟
  - <suo>在<clock>开门
  - 给<shouji>打电话
  - 我的手机号是<shouji>
  - 请转分机<extno>
  - 帮我查一下<danju><refno>
  - <danju>编号是<refno>
  - 快递单号<trackno>到哪了？
  - 把文件送到<roomno>会议室
  - 记住我的车停在<roomno>车位
  - 航班<flightno>几点起飞
  - 车牌是京A<extno>
  - 邮编是<postno>
  - <feiyong>是<amount>元
  - 这个<shebei>花了<amount>块钱
  - 一共是<amount><danwei>
  - 保险柜重<amount>公斤，高一千二百五十毫米
  - 把<canshu>调到<amount>
  - 不对，改成<amount><danwei>
  - <amount>乘以<number>再加<amount>等于多少
  - 把系统升级到<verno>版本，型号是<modelname>
  - 服务器地址是<ipaddr>，端口<portno>
  - 二零二四年的报告发到<mailaddr>
  # Spanish.
  - la casa se construyó en <year>
  - la reunión es el <dated> a las <clock>
  - pon una alarma a las <clock>
  - <cerradura> se abre a las <clock>
  - llama al <telefono>
  - mi teléfono es el <telefono>
  - marca la extensión <extno>
  - ¿dónde está el <papeleo> <refno>?
  - el número de <papeleo> es <refno>
  - lleva la factura <refno> a la sala <roomno>
  - mi vuelo es el <flightno>
  - la matrícula del coche es <plateno>
  - el <gasto> es de <amount> euros
  - la caja fuerte pesa <amount> kilos y cuesta <priced>
  - necesitamos <amount> <unidades>
  - pon <ajuste> a <amount>
  - no, mejor que sean <few>
  - ¿cuánto es <amount> por <number>?
  - actualiza el servidor <ipaddr> a la versión <verno>
  - envía el archivo <filename> a <mailaddr>
  # Names in a robot's configuration, time stamps, and an amount as the answer to a question.
  - <framename>
  - go to <framename>
  - the cart is at <framename>
  - switch from <framename> to <framename>
  - <isotime>
  - the run started at <isotime>
  - wake me at <isotime>
  - <hundreds>
  - about <hundreds>
