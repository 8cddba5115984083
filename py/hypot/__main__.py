from hypot.build.cli import main

raise SystemExit(main())
