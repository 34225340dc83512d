<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="switch_graphics">切換繪圖模式</string>
</resources>
