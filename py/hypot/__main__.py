from hypot.site.cli import main

raise SystemExit(main())
