<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="switch_graphics">切换图形模式</string>
</resources>
