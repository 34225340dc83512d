<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="name">连连看</string>
</resources>
