<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-velvet-paws-replay">
    <comment>Velvet Paws replay</comment>
    <icon name="velvet-paws"/>
    <glob pattern="*.replay"/>
    <!-- Other games use the same extension. -->
    <magic>
      <match type="string" offset="0" value="\x89PAWS\r\n\x1a"/>
    </magic>
  </mime-type>
</mime-info>
