#!/bin/bash
# XcodeGen runs this first, in this folder. With an HTTPS site, the app asks to open that site's links.
# With none it asks for nothing, because a free Apple account cannot sign for associated domains.
set -euo pipefail

site=${LIANLIANKAN_SITE:-}
secure_address='^https://([A-Za-z0-9.-]+(:[0-9]+)?)(/.*)?$'
entries=
if [[ $site =~ $secure_address ]]; then
    entries="<key>com.apple.developer.associated-domains</key>
    <array><string>applinks:${BASH_REMATCH[1]}</string></array>"
elif [[ -n $site && $site != http://* ]]; then
    echo "error: LIANLIANKAN_SITE must be like https://example.org/game/, but is $site" >&2
    exit 1
fi

cat > site.entitlements << END
<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0">
<dict>
    $entries
</dict>
</plist>
END
