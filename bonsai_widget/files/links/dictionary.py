"""The words that a code may refer to without spelling them out.

Released links can be read only with these very bytes. Other words need a new version of the code.
"""

DICTIONARY = (
    b'{"lessons":[{"title":{"en":"","zh":""},"id":"","steps":[{"text":{"en":"Place the tiles. '
    b"Make points with these two tiles in one turn. Which card, and how many? Your tree score"
    b'","tree":"wood 0,1; ","hand":["wood","leaf","flower","fruit"],"claimed":["market":["tool",'
    b'"cards_left":"rival":"placing":true,"turns":"test":["both",["gain",["place",["hold",["take",'
    b'["meet",["claim",["renounce",["win"],"solution":"cultivate; meditate 1; choose place done",'
    b'"actions":"show":"choices":["answer":"hide":"highlight":["score"],"enlarge":"point":true,'
    b'"success":"failure":"hints":{"scenario":{"name":"story":"large_goals":"parchments":'
    b'"must_flower":true,"withers":true,"pots":2,"split":"points":"cards":{"deck":"'
    b"autumn winter spring summer emperor gakusei senmon sensei yusha "
    b'"position":"bonsai-position 1 | level seito | scenario | rule tokonoma | round turns-left '
    b"| phase action | slot symbols any | market empty | goals brown-small brown-medium "
    b"brown-large green-small green-medium green-large orange-small orange-medium orange-large "
    b"pink-small pink-medium pink-large blue-small blue-medium blue-large | cards-left "
    b"growth-flower growth-fruit growth-leaf growth-wood helper-flower helper-fruit helper-leaf "
    b"helper-wood master-any master-leaf-flower master-leaf-flower-flower master-leaf-fruit "
    b"master-leaf-leaf master-wood-leaf master-wood-leaf-flower master-wood-leaf-fruit "
    b"master-wood-wood parchment-flower parchment-fruit parchment-growth parchment-helper "
    b"parchment-leaf parchment-master parchment-wood tool | discards | player 1 to-move | player 2 "
    b"| tree wood 0,1; wood -1,2; wood 0,2; wood -1,3; leaf -2,3; leaf 1,1; flower -3,4; fruit 1,3 "
    b'| hand wood leaf | cards | claimed | renounced | second-tree | end","players":["me","friend",'
    b'"goals":["brown","green","orange","pink","blue"],"tokonoma":true,"scenario":"level":"seito",'
    b'"bot":"random","bot":"easy","bot":"normal","coach":"used","hints":"off","undo":"off",'
    b'"undo":"used","hints":"used"{"seats":[{"name":null},{"name":"},{"name":null,"bot":"hard",'
    b'"seed":}],"aids":{"hints":"unused","undo":"unused"},"moves":'
)
