### What the host says.

host-opening = { $line ->
   *[0] Jeg har { $count } ord i ærmet. Fang mig, hvis du kan.
    [1] Et hemmeligt ord? Mig? Jeg har { $count } af slagsen.
    [2] Jeg lyver aldrig. Jeg har bare { $count } ord på hånden.
    [3] Vælg et bogstav. Jeg har { $count } gemmesteder.
    [4] Velkommen til mit bord. Det er dig mod { $count } ord.
    [5] Jeg vælger mit ord senere. Der er { $count } at vælge imellem.
    [6] Sid ned. Jeg har { $count } ord og ingen skrupler.
}

host-dodge = { $line ->
   *[0] Det kunne have været »{ $word }«. Ikke længere.
    [1] Farvel, »{ $word }«. Det blev et kort bekendtskab.
    [2] »{ $word }« ville have passet. Hvor ærgerligt.
    [3] Tænkte du på »{ $word }«? Det har jeg lige smidt.
    [4] Hovsa. Der røg »{ $word }«.
    [5] »{ $word }« havde dit bogstav, så det måtte væk.
    [6] Nu ser du »{ $word }«, og nu er det væk.
    [7] Jeg kunne have sagt ja med »{ $word }«. Jeg valgte nej.
    [8] »{ $word }«? Ud ad vinduet med det.
    [9] Et øjebliks stilhed for »{ $word }«.
    [10] En ærlig vært kunne have haft »{ $word }«.
    [11] Jeg har alligevel aldrig brudt mig om »{ $word }«.
    [12] Hold øje med poterne: »{ $word }« er væk.
    [13] Du havde mig, hvis det var »{ $word }«. Så det var det ikke.
    [14] »{ $word }« er smuttet ud ad bagdøren.
    [15] Sikke et godt gæt, hvis det var »{ $word }«.
    [16] Jeg byttede »{ $word }« for et af dine liv.
    [17] Ned under bordet med »{ $word }«.
    [18] »{ $word }« var muligt, lige til du spurgte.
    [19] Vupti! Slut med »{ $word }«.
    [20] Var det »{ $word }«, der løb? Ja, det var.
    [21] Jeg har kasseret »{ $word }«. Husets regler.
    [22] »{ $word }« har meldt afbud.
    [23] Du får ikke brug for »{ $word }«.
    [24] Et lille trin til siden, og »{ $word }« er historie.
    [25] Ned i hatten med »{ $word }«, for altid.
    [26] »{ $word }« passede så fint. I datid.
    [27] Jeg ofrede »{ $word }« bare for at sige nej.
    [28] Dejligt ord, »{ $word }«. Jeg vil savne det.
    [29] Snyd? Jeg har bare forlagt »{ $word }«.
}

host-dodge-word = { $line ->
   *[0] Det kunne have været »{ $word }«, lige til du sagde det.
    [1] »{ $word }« passede. Men jeg havde et andet.
    [2] Ikke »{ $word }«. Ikke efter at du nævnte det.
}

host-dodge-last = { $line ->
   *[0] Jeg undveg »{ $word }«, og nu har jeg kun ét ord. Åh nej.
    [1] Der røg »{ $word }«, og dermed min sidste udvej.
    [2] Farvel, »{ $word }«. Så har jeg ét ord tilbage.
}

host-plain-miss = { $line ->
   *[0] Det passede ikke på nogen af mine ord. Jeg snød ikke engang.
    [1] Et ærligt nej, for en gangs skyld.
    [2] Nej, og det krævede ingen kneb.
    [3] Ikke på min hånd, i hvert fald.
    [4] Der havde jeg intet at undvige.
    [5] Nej. Og jeg rørte ikke en pote.
}

host-hit = { $line ->
   *[0] Værsgo. Jeg har stadig { $count } ord.
    [1] Ja, ja. Der er { $count } ord, hvor det kom fra.
    [2] Ramt. Jeg klarer mig med { $count } ord.
    [3] Nyd det. Jeg har { $count } gemmesteder endnu.
    [4] Godt nok. Men hvilket af mine { $count } ord er det?
    [5] Et til dig, og { $count } ord til mig.
    [6] Tag det, med venlig hilsen.
    [7] Godt set. Væn dig ikke til det.
    [8] Den giver huset.
    [9] Hm. Du har prøvet det før.
}

host-uneasy = { $line ->
   *[0] Kun { $count } ord tilbage. Er her ikke varmt?
    [1] Jeg er nede på { $count } ord. Tag dig god tid.
    [2] { $count } ord. Jeg har haft bedre kort.
    [3] Kun { $count } ord. Skal vi sige uafgjort?
    [4] Nu er der kun { $count } ord i ærmet.
    [5] { $count } ord tilbage, og jeg er helt rolig.
}

host-cornered = { $line ->
   *[0] Ét ord tilbage. Jeg kan ikke undvige mere.
    [1] Trængt op i en krog. Men kender du ordet?
    [2] Mit sidste ord. Vær nådig.
    [3] Ingen udveje. Nu skal det bare staves.
    [4] Et eneste ord! Jeg er tvunget til at være ærlig.
}

host-caught = { $line ->
   *[0] Fanget!
    [1] Du har mig.
    [2] Snuere end en ræv!
    [3] Godt spillet, for pokker.
    [4] Hatten af.
}

host-gloating = { $line ->
   *[0] Huset vinder!
    [1] Jeg var for glat.
    [2] Det var en fornøjelse.
    [3] Bedre held næste gang.
    [4] Og væk er jeg!
}

host-quoted = »{ $word }«

# A word was called, and the host holds it.
host-called = { $line ->
   *[0] Av. Ja, det har jeg.
    [1] Hvordan vidste du det?
    [2] Har du kigget i mit ærme?
    [3] Det var ellers hemmeligt.
    [4] Rent held.
    [5] Ja ja, det er et af mine.
    [6] Hold så op.
    [7] Det holdt jeg ellers af.
}
