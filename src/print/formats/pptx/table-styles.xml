<a:tblStyleLst xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" def="{6F646472-6F77-4461-8461-5461626C6531}">
  <a:tblStyle styleId="{6F646472-6F77-4461-8461-5461626C6531}" styleName="oddrow">
    <a:wholeTbl>
      <a:tcTxStyle><a:fontRef idx="minor"/><a:schemeClr val="tx1"/></a:tcTxStyle>
      <a:tcStyle>
        <a:tcBdr>
          <a:left><a:ln w="12700"><a:solidFill><a:schemeClr val="accent6"/></a:solidFill></a:ln></a:left>
          <a:right><a:ln w="12700"><a:solidFill><a:schemeClr val="accent6"/></a:solidFill></a:ln></a:right>
          <a:top><a:ln w="12700"><a:solidFill><a:schemeClr val="accent6"/></a:solidFill></a:ln></a:top>
          <a:bottom><a:ln w="12700"><a:solidFill><a:schemeClr val="accent6"/></a:solidFill></a:ln></a:bottom>
          <a:insideH><a:ln w="12700"><a:solidFill><a:schemeClr val="accent6"/></a:solidFill></a:ln></a:insideH>
          <a:insideV><a:ln w="12700"><a:solidFill><a:schemeClr val="accent6"/></a:solidFill></a:ln></a:insideV>
        </a:tcBdr>
        <a:fill><a:noFill/></a:fill>
      </a:tcStyle>
    </a:wholeTbl>
    <a:firstRow>
      <a:tcTxStyle b="on"><a:fontRef idx="minor"/><a:schemeClr val="bg1"/></a:tcTxStyle>
      <a:tcStyle>
        <a:tcBdr/>
        <a:fill><a:solidFill><a:schemeClr val="accent1"/></a:solidFill></a:fill>
      </a:tcStyle>
    </a:firstRow>
  </a:tblStyle>
</a:tblStyleLst>
