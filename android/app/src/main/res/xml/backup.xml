<?xml version="1.0" encoding="utf-8"?>
<!-- Only the save travels. A crash report or a marker is about one phone. -->
<data-extraction-rules>
    <cloud-backup>
        <include domain="file" path="save.llk" />
        <include domain="file" path="save.new" />
        <include domain="file" path="save.old" />
    </cloud-backup>
    <device-transfer>
        <include domain="file" path="save.llk" />
        <include domain="file" path="save.new" />
        <include domain="file" path="save.old" />
    </device-transfer>
</data-extraction-rules>
