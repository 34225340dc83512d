<?xml version="1.0" encoding="utf-8"?>
<!-- As backup.xml, which Android reads from API 31. -->
<full-backup-content>
    <include domain="file" path="save.llk" />
    <include domain="file" path="save.new" />
    <include domain="file" path="save.old" />
</full-backup-content>
