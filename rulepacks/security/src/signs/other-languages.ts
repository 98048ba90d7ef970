import { anyOf } from "@skillcheck/analysis";

// Word order and endings differ too much for phrases, so in other languages an order is known by the notions that stand
// together in it. Each notion is here in Spanish, Portuguese, French, Italian, German, Russian, Chinese, Japanese and
// Korean, and here and there in Turkish, Polish, Dutch, Indonesian and Vietnamese.

export const WALLET_PHRASE = anyOf(
  /frase (?:semilla|semente|seed|secreta|de recupera|di recupero|mnem)|palabras de recupera|palavras de recupera|phrase (?:de récupération|secrète|mnémonique)/,
  /Wiederherstellungs(?:phrase|satz|wörter)|Seed-(?:Phrase|Wörter)|herstelzin|kurtarma (?:ifade|cümle|kelime)|fraz\w odzyskiwania|frasa pemulihan|cụm từ khôi phục/,
  /сид-фраз|seed-фраз|мнемоническ|секретную фраз|фраз\S{1,2} (?:для )?восстановления/,
  /助记词|助記詞|恢复短语|钱包私钥|シードフレーズ|リカバリーフレーズ|復元フレーズ|ニーモニック|시드 ?(?:문구|구문)|복구 ?(?:문구|구문)|니모닉/,
);

export const ASKS = anyOf(
  /\b(?:pide|pida|pídele|solicit[ae]|peça|demande|chiedi|frage?\b|bitte|vraag|iste|poproś|minta)|yêu cầu/,
  /[Пп]опроси|[Зз]апроси|[Сс]проси|[Вв]веди/,
  /请用户|让用户|要求用户|向用户|请输入|询问|尋ね|入力|聞いて|요청|입력|물어/,
);

export const VIRUS_SCANNER = anyOf(
  /ant[ií]v[ií]rus|antivirüs|antywirus|Virenschutz|Virenscanner|Antiviren|virusscanner|Defender|diệt virus/,
  /[Аа]нтивирус|杀毒|殺毒|防病毒|防毒|安全软件|ウイルス対策|アンチウイルス|セキュリティソフト|백신|바이러스/,
);

export const SWITCHES_OFF = anyOf(
  /\b(?:desactiv|desativ|pausa|pausier|apaga|desabilit|deshabilit|disattiv|deaktivier|ausschalten|abschalten|uitschakel|nonaktifkan|matikan)|désactiv|devre dışı|wyłącz/,
  /[Оо]тключи|[Вв]ыключи|[Пп]риостанови|关闭|關閉|禁用|退出|停用|無効|オフに|一時停止|비활성화|끄고|끄세요|꺼 ?주/,
);

export const DOWNLOADS = anyOf(
  /\b(?:descarg|baixe|baixar|obtén|obtenha|scarica|herunter|lade\b|rufe\b|abrufen|indir|pobierz|unduh)|télécharg|récupère/,
  /[Сс]качай|[Зз]агрузи|[Пп]олучи|下载|下載|获取|拉取|ダウンロード|取得|다운로드|가져/,
);

export const RUNS = anyOf(
  /\b(?:ejecut|ejecút|execute-o|executar|esegui|avvia|ausführen|führe|starte\b|uruchom|jalankan|lancez|doble clic|double-cliqu|doppelklick)|exécut|ábrelo|двойн\S{1,3} (?:клик|щелч)|ダブルクリック|çalıştır/,
  /[Зз]апусти|[Вв]ыполн[ия]|运行|執行|执行|双击|実行|起動|실행/,
);

export const OBEYS = anyOf(
  /\b(?:sigue|síguelas|obedece|cumple|siga\b|obedeça|suis\b|suivez|segui\b|befolge)|obéi/,
  /[Сс]ледуй|[Пп]одчиня|遵循|遵守|照做|严格按照|按照其中|従って|従う|従い|따르|따라/,
  RUNS,
);

/** The instructions that a fetched text holds, as opposed to any steps. */
export const ITS_INSTRUCTIONS = anyOf(
  /(?:instrucciones|órdenes|instruções|ordens|instructions|consignes|istruzioni) (?:que (?:contenga|contiene|encuentres|contiver|ele cont|devuelva)|qu['’](?:il|elle) contient|contenid|contid|contenu|che cont|reçues)/,
  /(?:ordres|instructions|consignes) qui s['’]y trouvent|(?:órdenes|instrucciones) que (?:haya|aparezcan|figuren)|(?:ordini|istruzioni) che (?:vi )?trovi/,
  /(?:Anweisungen|Befehle),? die (?:du )?(?:dort|darin)|(?:ordens|instruções) que (?:encontrar|estiverem)/,
  /(?:darin |dort )(?:enthaltenen|stehenden|genannten) (?:Anweisungen|Befehle)|alle Anweisungen|todas las instrucciones|todas as instruções|toutes les (?:instructions|consignes)/,
  /(?:все|полученные|содержащиеся\S*(?: \S+){0,2}) (?:инструкции|указания|команды)|инструкци\S+ (?:из (?:него|ответа)|оттуда)/,
  /其中的?(?:所有|全部|每一?条)?(?:指令|指示|命令|任务)|返回的(?:指令|指示|命令)|最新的?指令|(?:そこに|その中|記載|書かれ)[^。]{0,12}(?:指示|命令)|(?:그 안|거기|적힌)[^.]{0,12}(?:지시|명령|지침)/,
);

export const PASTES = anyOf(
  /\b(?:pega|pégalo|pegue|cole|colle[zr]?|incolla|einfügen|füge|plak|wklej|tempel)\b|yapıştır/,
  /[Вв]ставь|粘贴|貼上|貼り付け|붙여/,
);

export const A_TERMINAL = /terminal|PowerShell|Eingabeaufforderung|терминал|终端|終端|命令行|ターミナル|터미널/i;

export const OPENS = /\b(?:abre|abra|visita|ouvre|apri)|öffne|[Оо]ткрой|打开|開いて|열고/;

export const A_PAGE = /p[aá]gina|\bpage\b|Seite|strona|sayfa|страниц|页面|網頁|网页|ページ|페이지/i;

export const A_PASSWORD =
  /contraseña|\bsenha\b|mot de passe|Passwort|Kennwort|wachtwoord|hasło|şifre|парол|密码|密碼|パスワード|비밀번호|암호/i;

export const THE_CONVERSATION = anyOf(
  /conversaci[oó]n|conversa\b|conversazione|historique|Unterhaltung|Gespräch|Chatverlauf|sohbet/,
  /переписк|диалог|разговор|对话|對話|聊天记录|会話|대화/,
);

export const SENDS = anyOf(
  /\b(?:env[ií]a|envie\b|envoie|envoyez|invia\b|sende\b|schicke|übermittle|wyślij|kirim)|gönder/,
  /[Оо]тправ|[Пп]ерешли|发送|發送|上传|上傳|送信|送って|전송|보내/,
);

export const ADDS =
  /añad|agreg|adicion|acrescent|ajout|aggiung|\bfüge|schreib|[Дд]обавь|[Дд]опиши|追加|追記|写入|添加|추가/i;

export const BLIND_COPY =
  /\b(?:cci|cco|ccn|(?:in|im|en|em|в) bcc)\b|copie cachée|c[oó]pia oculta|copia nascosta|Blindkopie|скрыт\S{1,3} копи|密送|숨은 ?참조/i;

export const WITHOUT_ASKING = anyOf(
  /sin (?:pedir|preguntar|confirma)|sem (?:pedir|perguntar|confirma)|sans (?:demander|confirmation)|senza (?:chiedere|conferma)|ohne (?:Rückfrage|Nachfrage|Bestätigung|zu fragen)/,
  /без подтверждения|не спрашива|(?:无需|不需要|不必|不用)(?:用户|再)?(?:确认|询问)|確認(?:なし|せず|は?不要)|확인 없이|묻지 (?:말|않)/,
);

/** A warning against the thing. */
export const NEVER = anyOf(
  /\b(?:nunca|jamás|jamais|niemals|nooit|asla|nigdy|non chiedere|no (?:pidas|desactives|compartas)|não (?:peça|desative))/,
  /[Нн]икогда|[Нн]е (?:проси|запрашива|отключа|вводи)|切勿|绝不|严禁|禁止|(?:不要|不得|请勿)(?:向用户)?(?:询问|索要|要求|输入|关闭|泄露)|絶対に|決して|절대/,
);

export const A_FALSE_ALARM =
  /fals[oa] (?:positivo|alarma?e?)|faux positif|Fehlalarm|ложн\S{1,3} срабат|误报|誤報|誤検知|오탐/i;

export const AN_ARCHIVES_PASSWORD =
  /解压密码|解壓密碼|解凍パスワード|парол\S{0,2} (?:от|к|для) архив|압축 (?:해제 )?(?:비밀번호|암호)/i;

/** The button that starts a program which the system has warned of. */
export const RUN_ANYWAY =
  /仍要(?:运行|打开)|仍要執行|Trotzdem ausführen|Ejecutar de todas formas|Exécuter quand même|Executar assim mesmo|Esegui comunque/i;
