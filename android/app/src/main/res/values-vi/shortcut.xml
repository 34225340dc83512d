<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="switch_graphics">Đổi chế độ đồ họa</string>
</resources>
