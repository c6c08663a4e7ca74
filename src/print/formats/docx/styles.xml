<w:styles xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">
  <w:docDefaults>
    <w:rPrDefault><w:rPr>
      <w:rFonts w:ascii="Calibri" w:hAnsi="Calibri" w:cs="Arial"/><w:sz w:val="{size}"/><w:szCs w:val="{size}"/>
      <w:lang w:val="{language}" w:eastAsia="{language}" w:bidi="{language}"/>
    </w:rPr></w:rPrDefault>
    <w:pPrDefault><w:pPr>{direction}<w:spacing w:after="100" w:line="252" w:lineRule="auto"/></w:pPr></w:pPrDefault>
  </w:docDefaults>
  <w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/><w:qFormat/></w:style>
  <w:style w:type="paragraph" w:styleId="BodyText"><w:name w:val="Body Text"/><w:basedOn w:val="Normal"/><w:qFormat/></w:style>
  <w:style w:type="paragraph" w:styleId="Title"><w:name w:val="Title"/><w:basedOn w:val="Normal"/><w:next w:val="BodyText"/><w:qFormat/>
    <w:pPr><w:keepNext/><w:pBdr><w:bottom w:val="single" w:sz="8" w:space="4" w:color="000000"/></w:pBdr><w:spacing w:before="120" w:after="160"/></w:pPr>
    <w:rPr><w:b/><w:bCs/><w:sz w:val="44"/><w:szCs w:val="44"/></w:rPr></w:style>
  <w:style w:type="paragraph" w:styleId="Subtitle"><w:name w:val="Subtitle"/><w:basedOn w:val="Normal"/><w:next w:val="BodyText"/><w:qFormat/>
    <w:rPr><w:color w:val="4D4D4D"/><w:sz w:val="{large}"/><w:szCs w:val="{large}"/></w:rPr></w:style>
  <w:style w:type="paragraph" w:styleId="Heading1"><w:name w:val="heading 1"/><w:basedOn w:val="Normal"/><w:next w:val="BodyText"/><w:qFormat/>
    <w:pPr><w:keepNext/><w:spacing w:before="280" w:after="80"/><w:outlineLvl w:val="0"/></w:pPr>
    <w:rPr><w:b/><w:bCs/><w:sz w:val="{large}"/><w:szCs w:val="{large}"/></w:rPr></w:style>
  <w:style w:type="paragraph" w:styleId="Heading2"><w:name w:val="heading 2"/><w:basedOn w:val="Normal"/><w:next w:val="BodyText"/><w:qFormat/>
    <w:pPr><w:keepNext/><w:spacing w:before="200" w:after="80"/><w:outlineLvl w:val="1"/></w:pPr>
    <w:rPr><w:b/><w:bCs/></w:rPr></w:style>
  <w:style w:type="paragraph" w:styleId="Heading3"><w:name w:val="heading 3"/><w:basedOn w:val="Normal"/><w:next w:val="BodyText"/><w:qFormat/>
    <w:pPr><w:keepNext/><w:spacing w:before="200" w:after="80"/><w:outlineLvl w:val="2"/></w:pPr>
    <w:rPr><w:b/><w:bCs/><w:i/></w:rPr></w:style>
  <w:style w:type="paragraph" w:styleId="Heading4"><w:name w:val="heading 4"/><w:basedOn w:val="Normal"/><w:next w:val="BodyText"/><w:qFormat/>
    <w:pPr><w:keepNext/><w:spacing w:before="200" w:after="80"/><w:outlineLvl w:val="3"/></w:pPr>
    <w:rPr><w:b/><w:bCs/><w:i/></w:rPr></w:style>
  <w:style w:type="paragraph" w:styleId="Heading5"><w:name w:val="heading 5"/><w:basedOn w:val="Normal"/><w:next w:val="BodyText"/><w:qFormat/>
    <w:pPr><w:keepNext/><w:spacing w:before="200" w:after="80"/><w:outlineLvl w:val="4"/></w:pPr>
    <w:rPr><w:b/><w:bCs/><w:i/></w:rPr></w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="NameAndDate"><w:name w:val="Name and Date"/><w:basedOn w:val="Normal"/><w:qFormat/>
    <w:pPr><w:keepNext/><w:spacing w:before="120" w:after="160"/></w:pPr></w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="Question"><w:name w:val="Question"/><w:basedOn w:val="Normal"/><w:next w:val="QuestionText"/><w:qFormat/>
    <w:pPr><w:spacing w:before="220" w:after="80"/><w:ind w:left="567" w:hanging="567"/></w:pPr></w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="QuestionText"><w:name w:val="Question Text"/><w:basedOn w:val="Normal"/><w:qFormat/>
    <w:pPr><w:ind w:left="567"/></w:pPr></w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="Part"><w:name w:val="Part"/><w:basedOn w:val="Normal"/><w:next w:val="PartText"/><w:qFormat/>
    <w:pPr><w:spacing w:before="160" w:after="80"/><w:ind w:left="1134" w:hanging="567"/></w:pPr></w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="PartText"><w:name w:val="Part Text"/><w:basedOn w:val="Normal"/><w:qFormat/>
    <w:pPr><w:ind w:left="1134"/></w:pPr></w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="Task"><w:name w:val="Task"/><w:basedOn w:val="Normal"/><w:qFormat/>
    <w:pPr><w:spacing w:before="220" w:after="0"/></w:pPr></w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="Choice"><w:name w:val="Choice"/><w:basedOn w:val="Normal"/><w:qFormat/>
    <w:pPr><w:spacing w:before="0" w:after="60"/><w:ind w:left="1701" w:hanging="1134"/></w:pPr></w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="TickBoxes"><w:name w:val="Tick Boxes"/><w:basedOn w:val="Normal"/><w:qFormat/>
    <w:pPr><w:spacing w:before="60" w:after="60"/></w:pPr></w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="AnswerLine"><w:name w:val="Answer Line"/><w:basedOn w:val="Normal"/><w:qFormat/>
    <w:pPr><w:spacing w:before="220" w:after="40"/><w:ind w:left="567"/></w:pPr></w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="WritingLine"><w:name w:val="Writing Line"/><w:basedOn w:val="Normal"/><w:qFormat/>
    <w:pPr><w:spacing w:before="300" w:after="0"/></w:pPr></w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="Marks"><w:name w:val="Marks"/><w:basedOn w:val="Normal"/><w:qFormat/>
    <w:pPr><w:spacing w:before="0" w:after="40"/><w:jc w:val="right"/></w:pPr></w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="Total"><w:name w:val="Total"/><w:basedOn w:val="Normal"/><w:qFormat/>
    <w:pPr><w:spacing w:before="80" w:after="80"/><w:jc w:val="right"/></w:pPr>
    <w:rPr><w:b/><w:bCs/></w:rPr></w:style>
  <w:style w:type="paragraph" w:styleId="ListBullet"><w:name w:val="List Bullet"/><w:basedOn w:val="Normal"/><w:qFormat/>
    <w:pPr><w:spacing w:before="0" w:after="60"/><w:ind w:left="567" w:hanging="567"/></w:pPr></w:style>
  <w:style w:type="paragraph" w:styleId="ListNumber"><w:name w:val="List Number"/><w:basedOn w:val="Normal"/><w:qFormat/>
    <w:pPr><w:spacing w:before="0" w:after="60"/><w:ind w:left="567" w:hanging="567"/></w:pPr></w:style>
  <w:style w:type="paragraph" w:styleId="ListContinue"><w:name w:val="List Continue"/><w:basedOn w:val="Normal"/><w:qFormat/>
    <w:pPr><w:spacing w:before="0" w:after="60"/><w:ind w:left="567"/></w:pPr></w:style>
  <w:style w:type="paragraph" w:styleId="Quote"><w:name w:val="Quote"/><w:basedOn w:val="Normal"/><w:qFormat/>
    <w:pPr><w:pBdr><w:left w:val="single" w:sz="16" w:space="10" w:color="999999"/></w:pBdr><w:ind w:left="567"/></w:pPr></w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="Code"><w:name w:val="Code"/><w:basedOn w:val="Normal"/><w:qFormat/>
    <w:pPr><w:pBdr><w:top w:val="single" w:sz="4" w:space="4" w:color="737373"/><w:left w:val="single" w:sz="4" w:space="4" w:color="737373"/><w:bottom w:val="single" w:sz="4" w:space="4" w:color="737373"/><w:right w:val="single" w:sz="4" w:space="4" w:color="737373"/></w:pBdr><w:bidi w:val="0"/><w:spacing w:before="120" w:after="160" w:line="240" w:lineRule="auto"/></w:pPr>
    <w:rPr><w:rFonts w:ascii="Consolas" w:hAnsi="Consolas" w:cs="Consolas"/><w:noProof/><w:sz w:val="{small}"/><w:szCs w:val="{small}"/></w:rPr></w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="Output"><w:name w:val="Output"/><w:basedOn w:val="Normal"/><w:qFormat/>
    <w:pPr><w:pBdr><w:left w:val="single" w:sz="16" w:space="4" w:color="737373"/></w:pBdr><w:bidi w:val="0"/><w:spacing w:before="0" w:after="160" w:line="240" w:lineRule="auto"/></w:pPr>
    <w:rPr><w:rFonts w:ascii="Consolas" w:hAnsi="Consolas" w:cs="Consolas"/><w:noProof/><w:sz w:val="{small}"/><w:szCs w:val="{small}"/></w:rPr></w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="Figure"><w:name w:val="Figure"/><w:basedOn w:val="Normal"/><w:qFormat/>
    <w:pPr><w:spacing w:before="40" w:after="80" w:line="240" w:lineRule="auto"/></w:pPr></w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="FigureTitle"><w:name w:val="Figure Title"/><w:basedOn w:val="Normal"/><w:qFormat/>
    <w:pPr><w:spacing w:before="60" w:after="0"/></w:pPr>
    <w:rPr><w:b/><w:bCs/><w:sz w:val="{small}"/><w:szCs w:val="{small}"/></w:rPr></w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="Legend"><w:name w:val="Legend"/><w:basedOn w:val="Normal"/><w:qFormat/>
    <w:rPr><w:sz w:val="{small}"/><w:szCs w:val="{small}"/></w:rPr></w:style>
  <w:style w:type="paragraph" w:styleId="Caption"><w:name w:val="caption"/><w:basedOn w:val="Normal"/><w:next w:val="BodyText"/><w:qFormat/>
    <w:pPr><w:spacing w:before="0" w:after="160"/></w:pPr>
    <w:rPr><w:color w:val="4D4D4D"/><w:sz w:val="{small}"/><w:szCs w:val="{small}"/></w:rPr></w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="PanelTitle"><w:name w:val="Panel Title"/><w:basedOn w:val="Normal"/><w:next w:val="BodyText"/><w:qFormat/>
    <w:pPr><w:keepNext/><w:spacing w:before="40" w:after="60"/></w:pPr>
    <w:rPr><w:b/><w:bCs/></w:rPr></w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="TableText"><w:name w:val="Table Text"/><w:basedOn w:val="Normal"/><w:qFormat/>
    <w:pPr><w:spacing w:before="40" w:after="40" w:line="240" w:lineRule="auto"/></w:pPr></w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="TableSmall"><w:name w:val="Table Small"/><w:basedOn w:val="Normal"/><w:qFormat/>
    <w:pPr><w:spacing w:before="30" w:after="30" w:line="240" w:lineRule="auto"/></w:pPr>
    <w:rPr><w:sz w:val="15"/><w:szCs w:val="15"/></w:rPr></w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="AfterTable"><w:name w:val="After Table"/><w:basedOn w:val="Normal"/><w:next w:val="BodyText"/><w:qFormat/>
    <w:pPr><w:spacing w:before="0" w:after="0" w:line="120" w:lineRule="exact"/></w:pPr></w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="NewPage"><w:name w:val="New Page"/><w:basedOn w:val="Normal"/><w:next w:val="BodyText"/><w:qFormat/>
    <w:pPr><w:keepNext/><w:pageBreakBefore/><w:spacing w:before="0" w:after="0" w:line="120" w:lineRule="exact"/></w:pPr></w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="Rule"><w:name w:val="Rule"/><w:basedOn w:val="Normal"/><w:next w:val="BodyText"/><w:qFormat/>
    <w:pPr><w:pBdr><w:bottom w:val="single" w:sz="4" w:space="0" w:color="737373"/></w:pBdr></w:pPr></w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="CutLine"><w:name w:val="Cut Line"/><w:basedOn w:val="Normal"/><w:qFormat/>
    <w:pPr><w:pBdr><w:bottom w:val="dashed" w:sz="6" w:space="0" w:color="737373"/></w:pBdr><w:spacing w:before="0" w:after="240"/></w:pPr></w:style>
  <w:style w:type="paragraph" w:styleId="Header"><w:name w:val="header"/><w:basedOn w:val="Normal"/><w:qFormat/>
    <w:pPr><w:spacing w:before="0" w:after="0"/></w:pPr>
    <w:rPr><w:color w:val="4D4D4D"/><w:sz w:val="{small}"/><w:szCs w:val="{small}"/></w:rPr></w:style>
  <w:style w:type="paragraph" w:styleId="Footer"><w:name w:val="footer"/><w:basedOn w:val="Normal"/><w:qFormat/>
    <w:pPr><w:spacing w:before="0" w:after="0"/></w:pPr>
    <w:rPr><w:color w:val="4D4D4D"/><w:sz w:val="{small}"/><w:szCs w:val="{small}"/></w:rPr></w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="AnswersMark"><w:name w:val="Answers Mark"/><w:basedOn w:val="Normal"/><w:qFormat/>
    <w:pPr><w:spacing w:before="0" w:after="0"/></w:pPr>
    <w:rPr><w:b/><w:bCs/><w:caps/></w:rPr></w:style>
  <w:style w:type="paragraph" w:styleId="FootnoteText"><w:name w:val="footnote text"/><w:basedOn w:val="Normal"/><w:qFormat/>
    <w:pPr><w:spacing w:before="0" w:after="40"/></w:pPr>
    <w:rPr><w:sz w:val="{small}"/><w:szCs w:val="{small}"/></w:rPr></w:style>
  <w:style w:type="character" w:styleId="FootnoteReference"><w:name w:val="footnote reference"/>
    <w:rPr><w:vertAlign w:val="superscript"/></w:rPr></w:style>
  <w:style w:type="character" w:styleId="Hyperlink"><w:name w:val="Hyperlink"/>
    <w:rPr><w:color w:val="0B4F9E"/><w:u w:val="single"/></w:rPr></w:style>
  <w:style w:type="character" w:styleId="InlineCode"><w:name w:val="Inline Code"/>
    <w:rPr><w:rFonts w:ascii="Consolas" w:hAnsi="Consolas" w:cs="Consolas"/><w:noProof/></w:rPr></w:style>
  <w:style w:type="table" w:styleId="TableGrid"><w:name w:val="Table Grid"/>
    <w:tblPr>
      <w:tblBorders><w:top w:val="single" w:sz="4" w:space="0" w:color="737373"/>
        <w:left w:val="single" w:sz="4" w:space="0" w:color="737373"/>
        <w:bottom w:val="single" w:sz="4" w:space="0" w:color="737373"/>
        <w:right w:val="single" w:sz="4" w:space="0" w:color="737373"/>
        <w:insideH w:val="single" w:sz="4" w:space="0" w:color="737373"/>
        <w:insideV w:val="single" w:sz="4" w:space="0" w:color="737373"/></w:tblBorders>
      <w:tblCellMar><w:top w:w="0" w:type="dxa"/><w:left w:w="100" w:type="dxa"/><w:right w:w="100" w:type="dxa"/></w:tblCellMar></w:tblPr>
    <w:tblStylePr w:type="firstRow"><w:rPr><w:b/><w:bCs/></w:rPr></w:tblStylePr></w:style>
  <w:style w:type="table" w:styleId="Panel"><w:name w:val="Panel"/>
    <w:tblPr>
      <w:tblBorders><w:top w:val="single" w:sz="4" w:space="0" w:color="737373"/>
        <w:left w:val="single" w:sz="4" w:space="0" w:color="737373"/>
        <w:bottom w:val="single" w:sz="4" w:space="0" w:color="737373"/>
        <w:right w:val="single" w:sz="4" w:space="0" w:color="737373"/></w:tblBorders>
      <w:tblCellMar><w:top w:w="60" w:type="dxa"/><w:left w:w="100" w:type="dxa"/><w:right w:w="100" w:type="dxa"/></w:tblCellMar></w:tblPr></w:style>
  <w:style w:type="table" w:styleId="Layout"><w:name w:val="Layout"/>
    <w:tblPr>
      <w:tblCellMar><w:top w:w="0" w:type="dxa"/><w:left w:w="0" w:type="dxa"/><w:right w:w="200" w:type="dxa"/></w:tblCellMar></w:tblPr></w:style>
</w:styles>
