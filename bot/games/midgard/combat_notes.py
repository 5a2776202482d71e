"""The rules of a Midgard fight for /regeln, each with its origin."""

from bot.ui.game_view import RuleNote

COMBAT_NOTES = (
    RuleNote(
        "Angriff",
        "B",
        "Gelingt der EW:Angriff, wird der Schaden gewürfelt; unter 0 fällt er nie. Dann antwortet "
        "das Ziel. Wer wehrlos ist, wird im Kampf sofort getroffen.",
    ),
    RuleNote(
        "Schwerer Treffer und Rüstung",
        "B",
        "Misslingt die Abwehr, kostet der Treffer den ganzen Schaden an AP und den Schaden "
        "abzüglich der Rüstung an LP.",
        ("ruestungen.*",),
    ),
    RuleNote(
        "Leichter Treffer",
        "S",
        "Gelingt die Abwehr, kostet der Treffer nur AP. Vom Schaden geht ab, was die Abwehrwaffe "
        "abfängt, und dazu `abzug`. `Differenz` ist, wie weit die Abwehr über dem Angriff liegt.",
        ("abwehr.differenzabzug", "abwehr.abzug"),
    ),
    RuleNote(
        "Kritische Abwehr",
        "S",
        "Ein kritischer Erfolg bei der Abwehr kostet keine AP.",
        ("abwehr.kritisch_kostenlos",),
    ),
    RuleNote(
        "Kritisch gegen kritisch",
        "R",
        "Die kritische Abwehr ist auch dann kostenlos, wenn der Angriff selbst kritisch war.",
    ),
    RuleNote(
        "Schildbonus",
        "S",
        "Schilde geben einen festen Zuschlag auf die Abwehr.",
        ("abwehr.schildbonus", "abwehrwaffen.*.bonus"),
    ),
    RuleNote(
        "Wert mit Schild",
        "R",
        "Abwehr, der eigene Wert mit der Abwehrwaffe und der Schildbonus werden zusammengezählt. "
        "Die +17 im Beispiel des Regeltexts lesen wir als diese Summe.",
    ),
    RuleNote(
        "Kleiner Schild",
        "S",
        "Er fängt bei einem leichten Treffer etwas vom Schaden ab.",
        ("abwehrwaffen.kleiner Schild.faengt_ab",),
    ),
    RuleNote(
        "Abwehrwaffen",
        "B",
        "Jede hilft nur gegen bestimmte Waffengruppen oder gegen Nahkampf, Zweihandhiebe und "
        "Fernkampf, manche fangen Schaden ab. Ohne AP hilft keine. Neben eine zweihändige Waffe "
        "passt kein Schild; der Kampfstab wehrt selbst ab und zählt nicht als Zweihandhieb.",
        ("abwehrwaffen.*.gegen", "abwehrwaffen.*.faengt_ab", "abwehr.nicht_geschwungen"),
    ),
    RuleNote(
        "Tonfa und Kampfstab",
        "R",
        "Sie verbessern die Abwehr, fangen aber von sich aus keinen Schaden ab.",
        ("abwehrwaffen.Tonfa.faengt_ab", "abwehrwaffen.Kampfstab.faengt_ab"),
    ),
    RuleNote(
        "Klauen und Bisse",
        "R",
        "Ein Angriff ohne Waffengruppe gilt als Nahkampf. Dagegen helfen nur der kleine und der "
        "große Schild.",
    ),
    RuleNote(
        "Lagen",
        "B",
        "Die Lage verändert den Angriff oder die Abwehr dagegen. Mehrere trennst du mit Kommas.",
        ("lagen.*",),
    ),
    RuleNote(
        "Zustände als Effekte",
        "B",
        "Ein Effekt mit einem dieser Namen und ohne eigene Zahlen hat diese Regel. Er zählt nicht "
        "zusätzlich zu einer Lage, die dasselbe sagt. Einen eigenen legt ihr an, indem ihr ihn "
        "setzt, etwa `effekte.benommen` auf `Würfe -2`.",
        ("effekte.*",),
    ),
    RuleNote(
        "Schlafend, gelähmt, bewusstlos",
        "R",
        "Solche Figuren haben keinen Zug und sind wehrlos. Schaden weckt Schlafende. Aufstehen "
        "kostet die Aktion eines Zugs.",
        ("effekte.schlafend", "effekte.gelähmt", "effekte.bewusstlos"),
    ),
    RuleNote(
        "Konzentrierte Abwehr",
        "B",
        "Wer sich ganz aufs Abwehren verlegt, bekommt einen Zuschlag.",
        ("abwehr.konzentriert",),
    ),
    RuleNote(
        "Dauer der konzentrierten Abwehr",
        "R",
        "Sie gilt bis zum Ende des nächsten eigenen Zugs, und in diesem Zug kann die Figur weder "
        "angreifen noch zaubern. Der Bot wählt sie nie von selbst.",
    ),
    RuleNote(
        "Mehrere Angriffe",
        "R",
        "`2x Klaue` erlaubt zwei Angriffe im Zug, beide mit dieser Waffe. Wer zwei Waffen hält, "
        "greift mit einer von beiden an, außer im Beidhändigen Kampf.",
    ),
    RuleNote(
        "Ohne AP",
        "B",
        "Wer keine AP mehr hat, greift schlechter an, ist leichter zu treffen und ist wehrlos: "
        "Jeder Treffer ist schwer. Ist `wehrlos_ohne_ap` aus, wie in der 5. Auflage, bleibt die "
        "Abwehr mit einem Abzug möglich.",
        ("zustaende.*_ohne_ap", "zustaende.gegen_erschoepfte"),
    ),
    RuleNote(
        "Verwundet",
        "B",
        "Sinken die LP auf diesen Anteil oder darunter, hat die Figur nur noch einen Teil ihrer "
        "AP.",
        ("zustaende.*_prozent",),
    ),
    RuleNote(
        "Kampfunfähig",
        "B",
        "Mit so wenigen LP hat eine Figur keinen Zug und ist wehrlos. Angreifer bekommen ihren "
        "Zuschlag nur einmal, auch wenn ihr zudem die AP fehlen.",
        ("zustaende.kampfunfaehig_bis", "zustaende.gegen_kampfunfaehige"),
    ),
    RuleNote(
        "Kleine Wesen",
        "R",
        "Die Schwellen für LP gelten erst, wenn LP fehlen. Ein unverletztes Wesen mit 3 LP kämpft "
        "also.",
    ),
    RuleNote(
        "Sterbend",
        "B",
        "Unter 0 LP fällt einmal der Todeswurf. Abzüglich der LP unter 0 ergibt er die Minuten, "
        "die bleiben; liegt das unter 0, ist die Figur sofort tot. Wann die Zeit um ist, "
        "entscheidet die Spielleitung.",
        ("zustaende.todeswurf",),
    ),
    RuleNote(
        "Initiative",
        "S",
        "Zu Beginn jeder Runde wird die Reihenfolge neu gewürfelt, der höchste Wert zuerst. RW "
        "wiegt dabei schwerer als der Würfel; wer das nicht mag, nimmt `1W20+RW/10+Waffe`. In der "
        "5. Auflage gilt Gw ohne Wurf.",
        ("initiative.jede_runde", "initiative.wurf"),
    ),
    RuleNote(
        "Gleichstand bei der Initiative",
        "R",
        "Es entscheidet `gleichstand`, dann, wer zuerst im Kampf war.",
        ("initiative.gleichstand",),
    ),
    RuleNote(
        "Fehlende Eigenschaften",
        "R",
        "Fehlt RW, zählt die Eigenschaft aus `ersatz_fuer_rw`. Fehlt auch sie, oder eine andere "
        "in Initiative oder Armdrücken, zählt der Ersatzwert.",
        ("werte.ersatz*",),
    ),
    RuleNote(
        "Initiative der Waffen",
        "R",
        "Der Regeltext nennt keine Zuschläge. Wir nehmen den Angriffsrang der 3. Auflage, für die "
        "Waffe in der Haupthand.",
        ("waffen.*.initiative",),
    ),
    RuleNote(
        "Ermüdung",
        "S",
        "Jede Waffe kostet nach ihrer Zahl von Runden AP. Bei zwei Waffen oder Waffe und Schild "
        "gilt `paar`, mit den beiden Zahlen als `a` und `b`; das Ergebnis darf nicht über der "
        "kleineren liegen.",
        ("ermuedung.aktiv", "ermuedung.kosten", "ermuedung.paar", "waffen.*.ermuedung"),
    ),
    RuleNote(
        "Waffen ohne Ermüdung",
        "R",
        "Für Lanze und Fernwaffen nennt der Regeltext keine Zahl. Bei uns ermüden sie nicht; dafür "
        "steht die 0.",
        tuple(
            f"waffen.{name}.ermuedung"
            for name in ("Lanze", "*[Bb]ogen", "*rmbrust", "*chleuder", "Wurf*")
        ),
    ),
    RuleNote(
        "Ermüdung bei ungleichen Paaren",
        "R",
        "Läge das Ergebnis über der kleineren Zahl, gilt sie abzüglich `paar_abzug`, mindestens "
        "aber 1. Für Rapier und Parierdolch folgen wir der Tabelle des Regeltexts, nicht seinem "
        "Beispiel. Ein Kampfstab ist eine Waffe, auch wenn er abwehrt.",
        ("ermuedung.paar_abzug",),
    ),
    RuleNote(
        "Runden für die Ermüdung",
        "R",
        "Eine Runde zählt, wenn die Figur darin angreift oder abwehrt; bezahlt wird an ihrem "
        "Ende. Gezählt wird über Waffenwechsel hinweg bis zum Ende des Kampfs. Was keine Zahl "
        "hat, bleibt außen vor. `Ermüdung 5` in den Werten ersetzt die Zahl, `Ermüdung 0` heißt "
        "nie.",
    ),
)
