-- After an approval this stage runs again, and measures anew.
stage IN ({{ stages | map("literal") | join(", ") }})
