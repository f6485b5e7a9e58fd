"""Each language's words for amounts and times, with the English that the finders read.

The numbers themselves come from text2num and cn2an. Words are in lower case, without accents.
"""

from dataclasses import dataclass, field

from ceaa_agent.language.dates import WEEKDAYS
from ceaa_agent.language.words import word_set

MONTHS = (
    "january", "february", "march", "april", "may", "june", "july", "august", "september",
    "october", "november", "december",
)  # fmt: skip
# Beside a value, these change nothing about it. English function words do not either.
PARTICLES = word_set(
    "around roughly approximately exactly sharp ish say maybe more extra another further whole "
    "full long later starting time o'clock oclock el la los las un una de del al en con por "
    "para favor 的 吧 了 要 用 个 成 为 到 请"
)


@dataclass(frozen=True)
class Language:
    markers: frozenset[str]  # common words that give the language away
    words: dict[str, str] = field(default_factory=dict)
    phrases: tuple[tuple[str, str], ...] = ()  # patterns, applied in order after the words


def _table(entries: str) -> dict[str, str]:
    """Reads "uno|una=1, de=of"."""
    pairs = (entry.split("=") for entry in entries.split(","))
    return {said.strip(): meant for sayings, meant in pairs for said in sayings.split("|")}


def _in_order(names: str, meanings: tuple[str, ...]) -> dict[str, str]:
    return dict(zip(names.split(), meanings, strict=True))


ENGLISH = Language(
    word_set("the and please you my with this that it to for of at on i could some"),
    _table(
        "once|single=1, twice|both=2, thrice=3, mon=monday, tue|tues=tuesday,"
        "weds=wednesday, thu|thur|thurs=thursday, fri=friday, tmrw=tomorrow, tonite=tonight,"
        "this coming=this"
    ),
    tuple(  # these are other words too, as in "the sun room"
        (rf"(?<!the )\b{day[:3]}\b(?=\.?,? ?(?:$|\d|at |morning|afternoon|evening|night))", day)
        for day in ("wednesday", "saturday", "sunday")
    ),
)
SPANISH = Language(
    word_set("el la los las de del al por para que y en con una pon trae lleva cuantos cuantas"),
    _table(
        "segundo|segundos|seg=seconds, minuto|minutos=minutes, hora|horas=hours, dia|dias=days,"
        "semana|semanas=weeks, medio|media=half, cuarto|cuartos=quarter, docena|docenas=dozen,"
        "un par=2, veintiun=21, veintidos=22, veintitres=23, veintiseis=26, menos=minus, y=and,"
        "de|del=of, el|al=the, durante|por|para=for, en|dentro de=in, hace=ago, hasta=until,"
        "unos|unas|mas|sobre|hacia|por favor=, hoy=today, manana=tomorrow, ayer=yesterday,"
        "pasado manana=day after tomorrow, anoche=last night, ahora|ahora mismo|ya=now,"
        "esta manana=this morning, esta tarde=this afternoon, esta noche=tonight, este=this,"
        "de la manana|por la manana|de la madrugada=in the morning, en punto=o'clock,"
        "de la tarde|por la tarde=in the afternoon, de la noche|por la noche=at night,"
        "mediodia=noon, del mediodia=lunchtime, medianoche=midnight, proximo|que viene=next,"
        "a las|a la|las|la=at, bajo cero=below 0, buenas noches|buenas tardes=,"
        "despiertame|despiertanos|despertar|despertarme|despertador|alarma=wake,"
        "cada|todos los|todas las=every, mananas=morning, tardes=afternoon, noches=night,"
        "antes de=until,"
        "desayuno|desayunar=breakfast, almuerzo|almorzar|comer=lunch, cena|cenar=dinner"
    )
    | _in_order("lunes martes miercoles jueves viernes sabado domingo", WEEKDAYS)
    | _in_order(
        "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
        MONTHS,
    ),
    (
        (r"\bat (\d+) (?:and|con) (half|quarter|\d+)", r"at \2 past \1"),
        (r"\bat (\d+) minus (quarter|\d+)", r"at \2 to \1"),
        (r"\b(at \d+(?::\d\d)?) (?:hours|h)\b", r"\1"),
        (r"\b([a-z]+day) next\b", r"next \1"),
        (r"\bago (.+)", r"\1 ago"),
        (r"(?<=[a-z]) of (?=20\d\d)", " "),
    ),
)
CHINESE = Language(
    frozenset(),
    _table(
        "秒|秒钟=seconds, 分|分钟=minutes, 小时|钟头=hours, 天=days, 周|星期|礼拜=weeks, 半=half,"
        "刻|刻钟=quarter, 打=dozen, 负|零下=minus, 俩=2, 点钟|时=o'clock, 月=month, 年=year,"
        "日|号=th, 今天=today, 明天=tomorrow, 后天=day after tomorrow, 昨天=yesterday,"
        "今晚=tonight, 今早=this morning, 明早=tomorrow morning, 明晚=tomorrow night,"
        "早上|上午|早晨|清晨|凌晨=morning, 中午=lunchtime, 下午=afternoon, 傍晚=evening,"
        "晚上|夜里|半夜=night, 正午=noon, 午夜=midnight, 现在|马上|立刻|立即=now, 差=before,"
        "后|以后|之后=later, 过=in, 叫醒|起床|闹钟=wake, 早饭|早餐=breakfast, 午饭|午餐=lunch,"
        "晚饭|晚餐=dinner, 百分之|个|在|于|的|到|整|又|再|请|吧|左右|大约|大概|早上好|晚上好=,"
        "一下|一些|一点儿|一点点|一起|一直|一会|一会儿=some, 一半=half,"
        "每|每隔=every, 工作日=weekday, 周末=weekend, 之前|以前|以内=until"
    )
    | {
        f"{which}{week}{day}": f"{name}{meant}"
        for which, meant in (
            ("", ""),
            ("这", " this week"),
            ("本", " this week"),
            ("下", " next week"),
        )
        for week in ("周", "星期", "礼拜", "个星期", "个礼拜")
        for day, name in zip("一二三四五六日天", (*WEEKDAYS, "sunday"), strict=True)
        if which or week[0] != "个"
    },
    (
        (r"(\d+) o'clock before (\d+(?: minutes| quarter)?)", r"before \2 \1 o'clock"),
        (r"before 1 quarter (?=\d+ o'clock)", "quarter to "),
        (r"before (\d+)(?: minutes)? (?=\d+ o'clock)", r"\1 minutes to "),
        (r"(\d+) o'clock half", r"\1:30"),
        (r"(\d+) o'clock 1 quarter", r"\1:15"),
        (r"(\d+) o'clock 3 quarter", r"\1:45"),
        (r"(\d+) o'clock (?:0 )?(\d)\b(?: minutes)?", r"\1:0\2"),
        (r"(\d+) o'clock (\d\d)\b(?: minutes)?", r"\1:\2"),
        (r"\b([123]) quarter", r"\1 quarter hours"),
        (r"(\d+) half", r"\1 and half"),
        (r"(\d+ [a-z]+s) half", r"\1 and half"),
        (r"\b(\d{4}) year (\d+ month \d+ th)", r"\2 \1"),
        *((rf"\b{number} month (\d+) th", rf"{name} \1") for number, name in enumerate(MONTHS, 1)),
        (r"^(\d+) th\b", r"on the \1th"),
        (r"(?<!\d )\blunchtime$", "noon"),
    ),
)
LANGUAGES = {
    "en": ENGLISH,
    "es": SPANISH,
    "fr": Language(
        word_set("le la les de du des et pour dans avec une mets"),
        _table(
            "seconde|secondes=seconds, heure|heures=hours, jour|jours=days, semaine|semaines=weeks,"
            "une demi|demi|demie=half, quart|quarts=quarter, douzaine=dozen, et=and, de|d=of,"
            "moins=minus, pendant|pour=for, dans=in"
        ),
    ),
    "de": Language(
        word_set("der die das den und bitte fur auf mit ein eine einen mir"),
        _table(
            "sekunde|sekunden=seconds, minuten=minutes, stunde|stunden=hours, tag|tage|tagen=days,"
            "woche|wochen=weeks, eine|einer|einen=1, halbe|halben=half, anderthalb|eineinhalb=1.5,"
            "viertelstunde=quarter hours, dreiviertelstunde=3 quarter hours, dutzend=dozen,"
            "und=and, fur=for, lang="
        ),
    ),
    "it": Language(
        word_set("il lo gli di per e con della alla una"),
        _table(
            "secondo|secondi=seconds, minuto|minuti=minutes, ora|ore=hours, giorno|giorni=days,"
            "settimana|settimane=weeks, mezz|mezza|mezzo=half, quarto|quarti=quarter,"
            "un=1, dozzina=dozen, e=and, di|d=of, meno=minus, per=for, tra|fra=in"
        ),
    ),
    "pt": Language(
        word_set("o os de do da para por e com uma em"),
        _table(
            "segundo|segundos=seconds, minuto|minutos=minutes, hora|horas=hours, dia|dias=days,"
            "semana|semanas=weeks, meia|meio=half, quarto|quartos=quarter, duzia|duzias=dozen,"
            "e=and, de=of, menos=minus, durante|por=for, em|daqui a=in"
        ),
    ),
    "nl": Language(
        word_set("de het een en voor naar van alsjeblieft"),
        _table(
            "seconde|seconden=seconds, minuut|minuten=minutes, uur|uren=hours, dag|dagen=days,"
            "weken=weeks, halve=half, anderhalf|anderhalve=1.5, kwartier=quarter hours,"
            "dozijn=dozen, en=and, voor=for, over=in"
        ),
    ),
    "da": Language(
        word_set("og til det den med mig pa tak"),
        _table(
            "sekund|sekunder=seconds, minut|minutter=minutes, timer=hours, halv time=half hours,"
            "en time=1 hours, dag|dage=days, uge|uger=weeks, kvarter=quarter hours, om=in"
        ),
    ),
    "zh": CHINESE,
}
