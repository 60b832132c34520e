from cupcakes_site.command import main

main()
