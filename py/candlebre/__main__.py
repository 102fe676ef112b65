from candlebre.tools.cli import main

raise SystemExit(main())
