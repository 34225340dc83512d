<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="switch_graphics">그래픽 방식 전환</string>
</resources>
