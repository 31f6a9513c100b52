#include "starter_parts.h"

/* clang-format off */
const starter_sprite starter_sprites[] = {
    {.type = "obstacle", .symbol = 'o', .solid = true,
     .rows = ".sssss/SsSsss/.ddddd/..SsSs/..SsSs/..SsSs/..SsSs/..SsSs/..SsSs/..dSdS/.Sssss/dSSSSS/"
             "dddddd"},
    {.type = "obstacle", .symbol = 'u', .solid = true,
     .rows = "..bbb/..Bnn/...BB/..Bbb/.Bbbb/Bbbbb/BYyYy/Bbbbb/BBbbb/.BBBB/..nBB/.nnnn"},
    {.type = "obstacle", .symbol = 't', .solid = true,
     .rows = "...sss/..ssss/.sssSd/.sssSd/.ssddd/.sssSd/.sssSd/.sssSd/.sssss/.SSSSS/dSSSSS/dddddd"},
    {.type = "obstacle", .symbol = 'f', .solid = true,
     .rows = "....o/...oo/.r.oy/..ooy/.royy/.royw/SSSSS/dSSSS/.dddd/...dS/...dS/..dSS/.dddd"},
    {.type = "bones", .symbol = ',',
     .rows = ".www......./wwwww....../wkwkw....../wwWww....../.W.W......./.......w..w/.......WwwW/"
             ".......w..w"},
    {.type = "door", .symbol = 'D', .ground = OVER_FLOOR,
     .rows = "dSSSSSS/SnBbBbB/SnBbBbB/SdddddS/SnBbBbB/SnBbBbB/SnBbBbB/SnBbByB/SnBbBbB/SnBbBbB/"
             "SdddddS/SnBbBbB/SnBbBbB/dSSSSSS"},
    {.type = "locked_door", .ground = OVER_FLOOR,
     .rows = "dSSSSSS/SkSkSkS/SkSkSkS/SSSSSYY/SkSkYkk/SkSkYkk/SkSyyyy/SkSyyyk/SkSyyyk/SkSYYYY/"
             "SSSSSSS/SkSkSkS/SkSkSkS/dSSSSSS"},
    {.type = "secret_door", .ground = OVER_WALL,
     .rows = "........../........../........../........../........../.......k../......k.../"
             "....kkk.../.....k.k../....k...k./...kk...../...k......"},
    {.type = "start",
     .rows = "...CCC/.CC.../.C...c/C...c./C..c../C.c..c/C.c..c/C..c../C...c./.C...c/.CC.../...CCC"},
    {.type = "entrance", .ground = OVER_FLOOR,
     .rows = "dsssss/dSSSSS/dkkkkk/dsssss/dSSSSS/dkkkkk/dsssss/dSSSSS/dkkkkk/dwwwww/dsssss/dSSSSS"},
    {.type = "exit", .ground = OVER_FLOOR,
     .rows = "ssssss/sSSSSS/sSSSSS/skkkkk/skdddd/skdddd/skkkkk/skkddd/skkkkk/skkkdd/skkkkk/ssssss"},
    {.type = "chest",
     .rows = ".YbbYb/YbbbYb/YbbbYb/YBBBYB/YYYYYy/nnnnyk/YbbbYy/YbbbYb/YBBBYB/YYYYYY"},
    {.type = "key",
     .rows = ".yyy......../yY.Yy......./y...yyyyyyyy/yY.YYYYYyYyY/.YYY....y.y./........Y.Y."},
    {.type = "rat",
     .rows = "........mm.../...SSSS.mS.../..SssssSsss../.SssssssskssS/mSSssssSSsssm/mdSSSSSSdSS../"
             "m.m.m..m...../.mm.........."},
    {.type = "bat",
     .rows = "P...p../PP..pp./PpP.ppp/PppPprp/PpppPpp/PppPPwP/PP.P.PP/P.....P"},
    {.type = "slime",
     .rows = "....gg/..gggg/.ggwgg/.ggggg/gggkgg/gggkgg/Gggggg/GGgggk/.GGGGG"},
    {.type = "skeleton",
     .rows = "..www/.wwww/.wkkw/.wkrw/.Wwww/..WkW/....W/wWwww/w.kkW/w.Www/W..kW/..Www/..w../.ww.."},
    {.type = "ghoul",
     .rows = "...ggg/..gggg/..gykg/..Gggg/...Gwk/.GPPGG/GgPPPP/g.PpPP/g.PpPP/w.PPPP/..P.PP/..G.../"
             ".GG..."},
    {.type = "wraith",
     .rows = "...CCC/..Cccc/.Ccckk/.Cckyk/.Cckkk/.Ccckk/CCcccc/cCcccc/c.Cccc/..CcCc/..CcCc/..C.Cc/"
             "..C..C"},
    {.type = "abbot",
     .rows = "......y/.....yy/....yyr/....YYY/....www/....wrw/....Wwk/..RrrYW/.RrrrYy/wRrrryy/"
             "wRrrrYy/.RRrrYy/.RRrrYY/RRRRRRR"},
    {.type = "bone_king",
     .rows = "..y.y.y/..yyyyy/..YrYYC/..wwwww/..wkkww/..wkcww/..Wwwwk/...WkWw/SsPPPPW/SSPwwww/"
             "wPPkkkW/wPPWwww/.PPPw../PPPww.."},
    {.type = "potion",
     .rows = "...b/..Ws/...s/..sc/.src/srwr/srrr/sRrr/.sRR"},
    {.type = "scroll",
     .rows = "Wwwww/WWWWW/.wwww/.wBBB/.wwww/.wBBw/.wwww/Wwwww/WWWrr"},
    {.type = "axe",
     .rows = ".s...b/ws..Sb/wssSSb/wssSSb/wssSSb/ws..Sb/.s...b/.....b/.....b/.....B/.....B/.....Y"},
    {.type = "shield",
     .rows = "sssss/sCCCy/sCCCy/sCyyy/sCCCy/sCCCy/.sCCy/.SCCy/..SCC/...SS"},
    {.type = "amulet",
     .rows = "..YY/.Y../Y.../Y.../.Y../..yy/.ypp/.ypw/.yPp/..yP/...y"},
    {.type = "crown",
     .rows = "y...y/y..yy/yy.yy/yyyyy/yCyyr/YYYYY"},
    {.type = "coin",
     .rows = ".yy/yyw/yYy/yYy/Yyy/.YY"},
    {.type = "gem",
     .rows = ".ccw/cccc/CCcc/.CCc/..CC/...C"},
    {.type = "spawn",
     .rows = "Wgggg..../Wggggggg./Wgggggggg/WGGGGggG./W....GG../W......../W......../W......../"
             "W........"},
    {.type = "goal",
     .rows = "Wrrrr..../Wrrrrrrr./Wrrrrrrrr/WRRRRrrR./W....RR../W......../W......../W......../"
             "W........"},
    {0}};
/* clang-format on */
