# Marked commands in German, French, Italian, Portuguese and Japanese, model-written and model-labelled.
# english.yaml explains the marks.

german:
  - "[bring](do) [bitte](filler) [zwei](count) [handtücher](thing) ins [bad](destination)"
  - "[Öffne](do) das [Fenster](thing) [nicht](negation)."
  - "[wenn es regnet](condition) [schließ](do) die [dachluke](thing)"
  - "[Ruf](do) [in zehn Minuten](time) [meine Schwester](person) [an](do)."
  - "du [brauchst nicht](negation) zu [saugen](do)"
  - "[fahr](do) in die [küche](destination) [nicht in den flur](rejected)"

french:
  - "[n'](negation)[ouvre](do) [pas](negation) la [porte](thing)"
  - "[Si le portail est fermé](condition), [appelle](do) le [gardien](person)."
  - "[rappelle-moi](do) de [sortir les poubelles](title) [demain à six heures](time)"
  - "[Inutile de](negation) [nettoyer](do) le [salon](location), [merci](filler)."
  - "[apporte](do) le [colis](thing) au [bureau](destination) [plus tard](time)"

italian:
  - "[non](negation) [spegnere](do) la [luce](thing)"
  - "[Quando suona il forno](condition), [chiama](do) [Giulia](person)."
  - "[tra mezz'ora](time) [porta](do) i [piatti](thing) in [cucina](destination)"
  - "[Annaffia](do) le [rose](thing) [a meno che non piova](condition)."

portuguese:
  - "[não](negation) [abra](do) a [garagem](thing)"
  - "[Se a sala estiver vazia](condition), [desligue](do) o [projetor](thing)."
  - "[daqui a vinte minutos](time) [leve](do) as [caixas](thing) para o [depósito](destination)"
  - "[Não precisa](negation) [ligar](do) para o [Tiago](person)."

japanese:
  - "[ドア](thing)を[開け](do)[ないで](negation)"
  - "[雨が降ったら](condition)[窓](thing)を[閉めて](do)[ください](filler)。"
  - "[十分後に](time)[田中さん](person)に[電話して](do)"
  - "[寝室](location)は[掃除し](do)[なくていい](negation)よ。"
  - "[明日の朝](time)[この箱](thing)を[倉庫](destination)に[運んで](do)"

compounds:
  - "[geh](do) in den [keller](destination) und dann | [hol](do) die [leiter](thing)"
  - "[Bevor](swap) du [losfährst](do), | [leer](do) den [Eimer](thing)."
  - "[mach](do) das [licht](thing) [aus](option) | [schließ](do) die [tür](thing)"
  - "[va](do) à la [réserve](destination) puis | [prends](do) [trois](count) [cartons](thing)"
  - "[Lave](do) le [couloir](location), [mais d'abord](swap) | [range](do) les [chaises](thing)."
  - "[trova](do) le [chiavi](thing) e poi | [vieni](do) [qui](pointer)"
  - "[Non](negation) [lavare](do) il [tappeto](thing), | [aspira](do) e basta."
  - "[vá](do) até a [recepção](destination) | [pegue](do) o [envelope](thing) e | [entregue](do) para a [bia](person)"
  - "[台所](destination)に[行って](do)、それから|[コップ](thing)を[持ってきて](do)。"
  - "[電気](thing)を[消して](do)|[鍵](thing)を[かけて](do)"

answers:
  - "[nein](filler) lieber [morgen um acht](time)"
  - "[Pas le garage](rejected), le [jardin](destination)."
  - "[senza zucchero](no) [grazie](filler)"
  - "[Não](filler), [quatro](count)."
  - "[会議室](destination)で[お願いします](filler)"
