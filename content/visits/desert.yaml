format: 1
visits: []
