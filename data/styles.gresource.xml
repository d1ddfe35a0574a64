<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/lacquer">
    <file>styles/gold.json</file>
  </gresource>
</gresources>
