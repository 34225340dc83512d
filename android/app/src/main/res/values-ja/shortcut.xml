<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="switch_graphics">描画方式を切替</string>
</resources>
