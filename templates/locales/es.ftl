### Spanish, model-translated from en.ftl and not reviewed by a person.

## The language

language-name = Español
language-called-en = inglés
language-called-es = español
number-words = dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieciséis diecisiete dieciocho diecinueve veinte
list = { $first } y { $last }
# A letter's code is its place, from 0. With Ñ and the accented vowels, a letter takes six bits.
alphabet = { " " }ABCDEFGHIJKLMNÑOPQRSTUVWXYZÁÉÍÓÚÜ.,¿?¡!-
# For puzzles and tests that list no words of their own. Every letter must be in the alphabet.
sample-words = NIÑO MAGIA TIGRE ÁRBOL ROBOT LIMÓN PIANO NUBE CEBRA RÍO SUEÑO CAFÉ

## Pages and panels

site-title = Lecciones
heading-link = Enlace a esta sección
footnotes = Notas
footnote-back = Volver al texto
task-done = Hecho
task-open = Sin hacer
panel-note = Nota
panel-tip = Consejo
panel-warning = Cuidado
panel-important = Importante
panel-caution = Precaución
panel-attention = Atención
panel-danger = Peligro
panel-error = Error
panel-seealso = Véase también
panel-admonition = Nota
panel-dropdown = Más
panel-teacher = Para el docente
panel-hint = Pista
panel-solution = Solución
panel-wrong = Programas erróneos que las pruebas detectan
panel-plan = Plan de la clase
panel-level = Solo en el nivel: { $levels }
panel-answer = Respuesta
panel-exercise = Ejercicio
panel-worksheet = Ver la ficha por dentro
exercise-stars = Dificultad: { $stars } de 3
python-line = Línea { $line }: { $code }

## References, the glossary and translations

label-figure = Figura { $number }
label-table = Tabla { $number }
label-question = Pregunta { $number }
label-equation = Ecuación { $number }
label-exercise = Ejercicio { $number }
label-teachers = D{ $number }
label-caption = { $label }.
label-title = { $label }: { $title }
page-glossary = Glosario
page-untranslated = Esta página no está traducida, y se muestra en { $language }.
page-only-in = Solo en { $language }
print-video = Vídeo
print-audio = Sonido
print-embedded = En la web
print-apart-worksheet = La ficha se imprime aparte.
print-apart-deck = Las tarjetas se imprimen aparte.
print-terms = Vocabulario
print-term = { $term }:
print-far-reference = { $text } (en «{ $lesson }»)

## Printables

print-worksheet = { $lesson }: ficha
print-key = { $title } (soluciones)
print-key-level = { $title } (soluciones, { $level })
print-plan = { $title } (plan de la clase)
print-slips = { $title } · Tus soluciones
print-teachers-handout = { $title } (copia docente, con soluciones)
print-used-up = El número { $number } solo tiene { $count } formas distintas, así que se repite en algunas fichas.
deck-parity = Tarjetas de paridad
deck-three-colour = Tarjetas de tres colores
deck-binary = Tarjetas binarias de puntos
deck-custom = Tarjetas
deck-evenquads = Tarjetas de EvenQuads

## Schemes of work

scheme-lesson = Lección
scheme-minutes = Minutos
scheme-copy-each = una copia por persona
scheme-total =
    { $lessons ->
        [one] { $lessons } lección
       *[other] { $lessons } lecciones
    }, { $minutes } minutos en total.
scheme-taught-earlier = Antes hay que dar:

## Cards

# Colours follow the word "color", so that they need not agree with "tarjeta".
colour-light = claro
colour-dark = oscuro
colour-orange = naranja
colour-blue = azul
colour-green = verde
colour-purple = morado
colour-red = rojo
colour-yellow = amarillo
colour-pink = rosa
colour-brown = marrón
colour-grey = gris
colour-white = blanco
colour-black = negro
colour-cream = crema
cards-place = fila { $row }, columna { $column }
cards-worth = el { $colour } vale { $value }
cards-rule =
    { $parity ->
        [even] Cuenta las tarjetas de color { $colour }: cada fila y cada columna debe tener un número par.
        [odd] Cuenta las tarjetas de color { $colour }: cada fila y cada columna debe tener un número impar.
       *[none] Cada tarjeta de color { $colour } vale 1.
    }
cards-rule-pip = { cards-rule } Las tarjetas de color { $colour } llevan un punto.
cards-rule-colours =
    { $parity ->
        [even] Cada fila y cada columna debe sumar un múltiplo de { $colours }; { $worths }.
        [odd] Cada fila y cada columna debe sumar uno más que un múltiplo de { $colours }; { $worths }.
       *[none] En estas tarjetas, { $worths }.
    }
cards-legend-parity = Las tarjetas de paridad están aparte, sobre la franja.
cards-legend-marks = Un aro señala una tarjeta cambiada, y un recuadro, una línea que incumple la regla.
cards-alt =
    { $rows } por { $columns } tarjetas{ $parity ->
        [shown] , con las de paridad en la última fila y la última columna
        [blank] , con una fila y una columna de paridad vacías para rellenar
       *[none] { "" }
    }; { $worths }. Filas: { $cards }.
cards-alt-odd-rows =
    { $count ->
        [one] La fila { $lines } incumple la regla.
       *[other] Las filas { $lines } incumplen la regla.
    }
cards-alt-odd-columns =
    { $count ->
        [one] La columna { $lines } incumple la regla.
       *[other] Las columnas { $lines } incumplen la regla.
    }
cards-alt-turned = Ha cambiado: { $places }.
cards-alt-counts = Las filas suman { $rows }; las columnas suman { $columns }.
cards-alt-letters = En las filas se lee { $letters }.
flip-before = Antes
flip-after = Después
flip-outcome =
    { $outcome ->
        [repaired] Fallan una fila y una columna. Se cruzan en { $place }, y esa es la tarjeta cambiada.
        [misled] Fallan una fila y una columna. Se cruzan en { $place }, pero corregir esa tarjeta no repara el daño.
        [noticed] Algo ha cambiado, pero las líneas que fallan no señalan una sola tarjeta.
        [missed] Se han cambiado tarjetas y, aun así, todas las líneas cumplen la regla: el daño es invisible.
       *[intact] Todas las líneas cumplen la regla y nada ha cambiado.
    }
word-sent = Enviada: { $word }
word-arrived = Recibida: { $word }
word-repaired = Reparada: { $word }

## Tables of counts

census-flips = Tarjetas cambiadas
census-tried = Maneras
census-caught = Se detecta
census-pointed = Señala una tarjeta
census-missed = No se detecta
census-note = Todas las maneras con { $rows } × { $columns } tarjetas, incluidas las de paridad. Se detecta: falla alguna línea. Señala una tarjeta: fallan justo una fila y una columna, lo que engaña si se ha cambiado más de una.
census-example-repaired = Una tarjeta: localizada
census-example-noticed = Dos: detectadas
census-example-misled = La L que engaña
census-example-missed = El rectángulo que se esconde
overhead-size = Cuadrado
overhead-data = Tarjetas de datos
overhead-square = Tarjetas de paridad
overhead-hamming = Bits de control de Hamming

## Hamming’s code

hamming-sent = Enviada
hamming-received = Recibida
hamming-to-send = El mensaje es { $bits }.
hamming-note = Las posiciones se cuentan desde 1. Los bits de control están subrayados.
hamming-note-dashed = { hamming-note } Un círculo discontinuo es un control que falla.
hamming-circle = Control { $check }
hamming-alt = Desde la posición 1, los bits son { $bits }. Los bits de control están en { $checks }.
hamming-alt-ringed = Con un aro: { $positions }.
hamming-alt-circle = El círculo { $check } contiene las posiciones { $positions }, con { hamming-ones }.
hamming-ones =
    { $ones ->
        [0] cero unos
        [one] un solo uno
       *[other] { $ones } unos
    }
hamming-verdict =
    { $verdict ->
        [fails] impar, así que falla
       *[passes] par, así que se cumple
    }
hamming-place = Reserva las posiciones { $checks } para los controles y escribe { $bits } en las demás.
hamming-choose = El control { $check } vigila { $positions }. Ahí ve { hamming-ones }, así que su bit es { $bit }.
hamming-choose-overall = El control adicional, en la posición { $position }, ve { hamming-ones } en toda la palabra, así que su bit es { $bit }.
hamming-check = El control { $check } mira { $positions }, y ve { hamming-ones } en total: { hamming-verdict }.
hamming-check-overall = El control adicional ve { hamming-ones } en toda la palabra: { hamming-verdict }.
hamming-syndrome =
    { $count ->
        [0] No falla ningún control numerado, así que el síndrome es 0.
        [one] Solo falla un control numerado, así que el síndrome es { $syndrome }.
       *[other] La suma de los controles que fallan es el síndrome: { $sum } = { $syndrome }.
    }
hamming-outcome =
    { $outcome ->
        [repaired] Invierte el bit { $position } y obtendrás { $word }, tal como se envió.
        [misled] Al invertir el bit { $position } sale { $word }, que no es lo que se envió: los controles se han dejado engañar.
        [noticed] Los controles no encajan con un único error: el daño se detecta, pero no se puede reparar.
        [missed] Todos los controles se cumplen, aunque la palabra no es la que se envió.
       *[intact] La palabra ha llegado tal como se envió.
    }

## Linear codes

code-summary =
    Longitud { $length }, dimensión { $dimension }{ $distance ->
        [0] : solo la palabra nula.
       *[other] , { $count } palabras, distancia mínima { $distance }.
    }
code-weight-axis = peso
code-chart-alt = Gráfico de barras de las palabras según su peso. { $bars }.
code-chart-bar = Peso { $weight }: { $count }
code-syndrome = La palabra { $received } tiene el síndrome { $syndrome }.
code-arrived = Ha llegado la palabra { $word }.
code-decoded =
    { $errors ->
        [0] Ya es una palabra del código.
        [one] El menor error con ese síndrome es de un bit. Al quitarlo queda { $decoded }.
       *[other] El menor error con ese síndrome es de { $errors } bits. Al quitarlo queda { $decoded }.
    }
code-decoded-tie = Hay otra palabra del código igual de cerca, así que esto es solo una suposición.
code-possible = Todos los coeficientes del dual son enteros y ninguno es negativo, así que la identidad de MacWilliams no descarta este código.
code-impossible = El dual tendría { $count } palabras de peso { $weight }, así que ningún código lineal tiene este enumerador.

## Check digits and nines

barcode-alt = Código de barras de { $number }
digit-boxes-alt = Las cifras { $digits } y, después, una casilla vacía
smudge-alt = Las cifras { $digits }, donde ? está tapada por una mancha
check-row-digit = Cifra
check-row-weight = Peso
check-row-term = Cuenta como
check-row-permuted = Permutada
check-row-state = Acumulado
check-to-test = ¿Supera { $number } el control?
check-rule-ean13 = Desde la izquierda, multiplica las cifras por 1, 3, 1, 3, etc. Con el dígito de control, el total debe ser múltiplo de 10.
check-rule-upc = Desde la izquierda, multiplica las cifras por 3, 1, 3, 1, etc. Con el dígito de control, el total debe ser múltiplo de 10.
check-rule-ean8 = { check-rule-upc }
check-rule-isbn13 = { check-rule-ean13 }
check-rule-weights = Desde la izquierda, multiplica las cifras por { $weights }; el último es el del dígito de control. El total debe ser múltiplo de { $modulus }.
check-rule-isbn10 = Desde la izquierda, multiplica las cifras por 10, 9, 8, etc. Con el dígito de control, el total debe ser múltiplo de 11; la X vale diez.
check-rule-luhn = Desde el dígito de control hacia la izquierda, duplica una cifra de cada dos y, si el resultado pasa de 9, suma sus dos cifras. Con el dígito de control, el total debe ser múltiplo de 10.
check-rule-verhoeff = Permuta cada cifra según su lugar desde la derecha; el del dígito de control es el 0. Empieza en 0 y combina los resultados uno a uno, como simetrías de un pentágono. Con el dígito de control, debes acabar en 0.
check-rule-damm = Empieza en 0. Para cada cifra, busca en la tabla de Damm lo que llevas acumulado y esa cifra. Con el dígito de control, debes acabar en 0.
check-table-damm = Acumulado ↓ cifra →
check-table-permuted = Lugar ↓ cifra →
check-table-product = Permutada ↓ acumulado →
check-total = El total es { $total }, que da resto { $left } al dividirlo entre { $modulus }.
check-total-legible = Las cifras que se leen dan { $total }, que deja resto { $left } al dividir entre { $modulus }.
check-recovered =
    { $count ->
        [one] Prueba cada cifra bajo la mancha. Solo pasa { $digits }, así que el número es { $number }.
       *[other] Prueba cada cifra bajo la mancha. Pasan { $digits }, así que el control no puede decir cuál era.
    }
check-state = Estas cifras acaban en { $state }.
check-found = Así que el dígito de control es { $digit }, y el número completo, { $number }.
check-accepted = Así que { $number } se acepta.
check-refused = Así que { $number } se rechaza: hay un error en alguna parte.
check-mistake = Error
check-mistake-single = Una cifra equivocada (3 → 8)
check-mistake-swap = Vecinas intercambiadas (25 → 52)
check-mistake-twin = Gemelas cambiadas (44 → 77)
check-mistake-jump = Intercambio con salto (123 → 321)
check-census-note = Cada error se prueba con todos los dígitos. Cuando influyen la posición en el número o los dígitos anteriores, se cuenta cada una de esas situaciones.
crc-alt = Los bits { $bits }. Bits de control al final: { $count }.
crc-alt-division = División de { $bits } entre { $polynomial }, que deja resto { $remainder }.
crc-pad =
    { $count ->
        [one] Escribe un cero tras el mensaje, para el bit de control: { $bits }.
       *[other] Escribe { $count } ceros tras el mensaje, uno por cada bit de control: { $bits }.
    }
crc-take = Toma la palabra tal como llegó, con sus bits de control: { $bits }.
crc-divide = Pon { $polynomial } bajo el primer 1 y haz XOR: dos bits iguales dan 0 y dos distintos dan 1. Repite hasta que { $polynomial } ya no quepa.
crc-send = El resto, { $remainder }, ocupa el lugar de los ceros. Envía { $word }.
crc-noticed = El resto es { $remainder }, no cero. La palabra está dañada y hay que enviarla otra vez.
crc-missed = El resto es cero, así que la palabra se acepta. Este daño ha pasado inadvertido.
crc-note = Los bits de control están subrayados.
crc-to-send = Halla los bits de control de { $bits } con el polinomio { $polynomial }.
crc-to-test = ¿Pasa { $bits } el control con el polinomio { $polynomial }?
crc-burst = Longitud de la ráfaga
crc-burst-note = Una ráfaga empieza y termina con un bit erróneo. Se cuentan todas, en cada lugar de { $length } bits.
rs-alt = Los números { $numbers }, desde la posición 0.
rs-alt-lost = un hueco
rs-alt-graph = Gráfica de cada número según su posición.
rs-axis = posición x
rs-position = Posición
rs-row =
    { $order ->
        [0] Número
        [1] Paso
        [2] Paso de los pasos
       *[other] Diferencia { $order }
    }
rs-points = Toma cada número del mensaje como un punto: su posición es x y el número es y.
rs-polynomial = Solo una regla sin potencias de x mayores que { $degree } pasa por ellos: y = { $formula }, tomando el resto al dividir entre { $modulus }.
rs-next = En la posición { $x } la regla da { $sum }, que deja resto { $number }.
rs-send = Sigue igual y envía { $word }. Con { $count } cualesquiera de ellos se recupera la regla.
rs-too-few = La regla necesita { $count } de los números y solo llegaron { $arrived }. La pérdida se detecta, pero no se puede reparar.
rs-spare =
    De los { $arrived } que llegaron, { $count } cualesquiera fijarían la regla. { $repairable ->
        [0] No sobran bastantes para corregir uno erróneo.
        [one] Los demás pueden corregir un número erróneo.
       *[other] Los demás pueden corregir { $repairable } números erróneos.
    }
rs-noticed = Ninguna regla pasa por { $needed } de ellos. El daño se detecta, pero no se puede reparar.
rs-fits = La regla y = { $formula }, con restos al dividir entre { $modulus }, pasa por { $agreeing } de ellos. Ninguna otra pasa por tantos.
rs-put = { $number } en la posición { $x }
rs-mend = Así que pon { $changes }.
rs-repaired = El mensaje es { $message }, tal como se envió.
rs-misled = Sale el mensaje { $message }, que no es el enviado. Había demasiado daño.
rs-note = El mensaje va primero. Los números de control están subrayados.
rs-note-graph = En la gráfica, los puntos son los números y los aros siguen la regla.
rs-note-rule = { $count ->
        [one] El primer número es el mensaje.
       *[other] Los { $count } primeros números son el mensaje.
    } Toma siempre el resto al dividir entre { $modulus }.
qr-alt = Un código QR de { $size } por { $size } módulos.
qr-alt-text = Dice: { $text }
qr-alt-damaged = Antes de dañarse decía: { $text }
qr-alt-map = Mapa de los { $data } bytes de datos y los { $check } de control, que suben y bajan desde la esquina inferior derecha.
qr-alt-destroyed = Bytes dañados: { $bytes }.
qr-data = El texto, con una cabecera y algo de relleno, ocupa { $count } bytes de datos de 8 bits.
qr-check =
    { $blocks ->
        [one] Un código de Reed-Solomon añade { $count } bytes de control.
       *[other] Se reparten en { $blocks } bloques, y un código de Reed-Solomon añade { $count } bytes de control en total.
    }
qr-lay = Los { $count } bytes se colocan alrededor de los patrones fijos, en un cuadrado de { $size } por { $size } módulos.
qr-promise =
    { $blocks ->
        [one] Se pueden reparar { $count } bytes erróneos cualesquiera.
       *[other] Se pueden reparar { $count } bytes erróneos cualesquiera en cada bloque.
    }
qr-changed =
    { $modules ->
        [one] Ha cambiado un módulo
       *[other] Han cambiado { $modules } módulos
    }, lo que { $count ->
        [0] no estropea ningún byte
        [one] estropea un byte
       *[other] estropea { $count } bytes
    }.
qr-worst = El más afectado de los { $blocks } bloques tiene { $count }.
qr-repaired = Así que la reparación está garantizada: el código sigue diciendo lo mismo.
qr-beyond = Aquí hay más, así que no hay garantía. Un lector puede fallar.
qr-fixed = Pero el daño alcanza los patrones fijos, que ningún byte de control protege. No hay garantía.
qr-note = En el mapa, los bytes de datos son blancos, los de control tienen color y los patrones fijos son grises.
qr-note-destroyed = { qr-note } Los bytes dañados son oscuros.
qr-column-block = Bloque
qr-column-data = Bytes de datos
qr-column-check = Bytes de control
qr-column-correctable = Puede reparar
qr-column-damaged = Dañados
nines-number = Número
nines-digit-sum = Suma de sus cifras
nines-left-over = Resto sin los nueves
nines-claim = ¿Es { $sum } = { $answer }?
nines-to-test = La cuenta que hay que comprobar: { $sum } = { $answer }
nines-small-sum = Haz la misma operación con los restos: { $sum } = { $value }, que da resto { $left }.
nines-answer = El resultado que se comprueba da resto { $right }.
nines-caught = No coinciden, así que el resultado está mal con toda seguridad.
nines-fooled = Coinciden, pero el resultado está mal: debería ser { $result }. Un error que sea múltiplo de nueve se cuela.
nines-right = Coinciden, y el resultado está bien. Pero { $others } también habrían pasado la prueba.

## EvenQuads

# "Espiral" is feminine and the other shapes are masculine, so the colour follows "de color".
quads-colour =
    { $colour ->
        [red] rojo
        [green] verde
        [yellow] amarillo
       *[blue] azul
    }
quads-card-square =
    { $count } { $count ->
        [one] cuadrado
       *[other] cuadrados
    } de color { quads-colour }
quads-card-icosahedron =
    { $count } { $count ->
        [one] icosaedro
       *[other] icosaedros
    } de color { quads-colour }
quads-card-circle =
    { $count } { $count ->
        [one] círculo
       *[other] círculos
    } de color { quads-colour }
quads-card-spiral =
    { $count } { $count ->
        [one] espiral
       *[other] espirales
    } de color { quads-colour }
quads-why-bits = En binario son { $cards }. Cada columna tiene un número par de unos.
quads-why-feature =
    { $feature ->
        [number] En el número de símbolos,
        [colour] En el color,
       *[shape] En la forma,
    } { $different ->
        [1] todas son iguales.
        [2] forman dos parejas.
       *[4] todas son distintas.
    }
quads-numbered-card = tarjeta { $label }
quads-alt = Tarjetas: { $cards }.
quads-alt-marked = Marcadas: { $cards }.
quads-number = Cuarteto { $number }
quads-drawn =
    { $left_out ->
        [0] El primer cuarteto está marcado en la mano.
       *[other] El primer cuarteto está marcado en la mano; hay { $left_out } más sin dibujar.
    }
quads-summary =
    { $count ->
        [0] Ningún cuarteto.
        [one] Un cuarteto.
       *[other] { $count } cuartetos.
    } El código de cuartetos tiene dimensión { $dimension }, y su baraja mínima tiene { $deck } tarjetas.
quads-before-map = Antes de la transformación
quads-after-map = Después de la transformación
quads-map-note =
    { $count ->
        [0] No hay ningún cuarteto antes de la transformación, ni tampoco después.
        [one] El cuarteto sigue en los mismos lugares.
       *[other] Los { $count } cuartetos siguen en los mismos lugares; el primero está marcado.
    }
quad-table-cards = Tarjetas
quad-table-quads = Cuartetos
quad-table-deck = Baraja mínima
quad-table-example = Una mano así
quad-table-note = Se han examinado todos los códigos de estas longitudes, y toda mano tiene uno. Por eso, un número de cuartetos que no aparece es imposible en cualquier baraja.
quad-table-hand = Tarjetas: { $cards }. Cuartetos: { $quads }
no-quads-proved = Estas { $size } tarjetas no contienen ningún cuarteto. Una búsqueda completa demuestra que toda mano mayor de la baraja de { $deck } contiene alguno.
no-quads-to-find = ¿Cuántas tarjetas puedes tomar de la baraja de { $deck } sin que haya ningún cuarteto?
no-quads-bounded = Estas { $size } tarjetas de la baraja de { $deck } no contienen ningún cuarteto. Contando parejas se ve que es imposible pasar de { $bound }; aquí no se demuestra si { $size } es el máximo.
square-broken = Una diagonal quebrada
square-summary =
    { $kind ->
        [semimagic] Cada fila y cada columna es un cuarteto.
        [magic] Cada fila, columna y diagonal es un cuarteto y, sin pedirlo, también lo son dos diagonales quebradas.
       *[strongly-magic] Cuatro casillas cualesquiera cuyas coordenadas formen un cuarteto contienen un cuarteto.
    } El menor código de un cuadrado así tiene dimensión { $dimension } y este enumerador de pesos:
square-dimension = Dimensión
square-codes = Códigos posibles
square-hamming = Sin una casilla cualquiera, el código es perfecto, de longitud { $length } y dimensión { $dimension }. Es el código de Hamming:

## Puzzles

puzzle-add-parity =
    { $colours ->
        [2] Colorea las tarjetas vacías que hagan falta para que se cumpla.
       *[other] Escribe un número en cada tarjeta vacía para que se cumpla.
    }
puzzle-add-parity-answer = lado { $side }, abajo { $bottom }
puzzle-find-flip =
    { $colours ->
        [2] Se ha cambiado una tarjeta. Rodéala y escribe dónde está.
       *[other] Se ha cambiado una tarjeta. Rodéala. Escribe dónde está y qué número tenía antes.
    }
puzzle-diagnose = ¿Cuántas tarjetas se han cambiado? Nadie intenta engañarte: elige el menor número que explique lo que ves. Marca una casilla. Si ha sido una sola tarjeta, escribe dónde está.
puzzle-damaged-word = Se ha cambiado una tarjeta. Encuéntrala y corrígela. Después lee como una letra las { $width } primeras tarjetas de cada fila; la última fila no es una letra.
puzzle-check-digit = Escribe el dígito de control en la casilla.
puzzle-hamming = Se ha cambiado un bit. Cada control debe ver un número par de unos; suma los controles que fallan para hallar su posición. Corrígelo y lee el mensaje en los bits que no están subrayados.
puzzle-extended-hamming = { puzzle-hamming } Si no falla ningún control, es el último bit.
puzzle-hamming-answer = posición { $position }, mensaje { $message }
puzzle-find-quad = Justo cuatro de estas tarjetas forman un cuarteto. Rodéalas.
puzzle-row = Fila
puzzle-column = Columna
puzzle-was = Era
puzzle-was-answer = { $place }; era { $value }
puzzle-word = Palabra
puzzle-position = Posición
puzzle-message = Mensaje
puzzle-check = Control
puzzle-check-covers = Posiciones que vigila
puzzle-fine = Sin cambios
puzzle-located = Una tarjeta
puzzle-too-many = Más de una
puzzle-add-parity-in-page = Pulsa las tarjetas de paridad que deban cambiar para que se cumpla.
puzzle-find-flip-in-page =
    { $colours ->
        [2] Se ha cambiado una tarjeta. ¿Dónde está?
       *[other] Se ha cambiado una tarjeta. ¿Dónde está y qué número tenía antes?
    }
puzzle-diagnose-in-page = ¿Cuántas tarjetas se han cambiado? Elige el menor número que explique lo que ves.
puzzle-quad-places = las tarjetas de los lugares { $places }
puzzle-find-quad-in-page = Justo cuatro de estas tarjetas forman un cuarteto. ¿Cuáles son?

## Preguntas, tablas y gráficos

question-answer = Respuesta
question-yes = Sí
question-no = No
question-open = Pregunta abierta
marks =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
marks-each =
    { $items ->
        [one] { marks }
       *[other] { marks } cada uno
    }
question-blank = hueco
question-gap = Hueco { $number }
question-bank = Elige entre estas opciones.
question-tick-all = Marca todas las correctas.
question-match = Escribe la letra que corresponde a cada uno.
question-sequence = Escribe sus letras en el orden correcto.
part-follow-title = Error arrastrado
part-follow = Dé todos los puntos a un desarrollo correcto que parta de un error en ({ $part }).
answer-range = se acepta de { $least } a { $most }
answer-lowest-terms = solo como fracción irreducible
answer-exact-case = con estas mayúsculas
answer-any-order = en cualquier orden
marks-question = Total de esta pregunta: { marks }
marks-total = Total: { marks }
empty-cards-alt = Una cuadrícula vacía de { $rows } por { $columns } casillas.
chart-alt =
    { $style ->
        [bar] Un gráfico de barras
       *[line] Un gráfico de líneas
    } de { $y } según { $x }.
chart-alt-empty = Ejes vacíos, para un gráfico de { $y } según { $x }.

## Blocks

blocks-set = dar a { $name } el valor { $value }
blocks-change = sumar { $value } a { $name }
blocks-say = decir { $value }
blocks-repeat = repetir { $times } veces
blocks-count = contar { $name } desde { $from } hasta antes de { $to }
blocks-while = repetir mientras { $test }
blocks-if = si { $test }
blocks-else = si no
blocks-end = fin
blocks-true = verdadero
blocks-false = falso
blocks-ask = preguntar «{ $prompt }»
blocks-ask-number = pedir un número «{ $prompt }»
blocks-not = no { $value }
blocks-and = { $left } y { $right }
blocks-or = { $left } o { $right }
blocks-remainder = resto de { $left } ÷ { $right }
blocks-quotient = parte entera de { $left } ÷ { $right }

## Every page

page-skip = Saltar al contenido
page-tools = Sitio
page-search = Buscar
page-print = Imprimir
page-dark-mode = Modo oscuro
page-language = Idioma
page-breadcrumbs = Estás aquí
page-home = Inicio
page-teachers-edition = Edición para docentes.
page-teachers-edition-holds = Incluye notas, soluciones y hojas de respuestas.
page-teachers-view = Para docentes
page-pupils-view = Ver lo que ve el alumnado

## Lessons and their indexes

page-draft = Borrador
page-teachers-only = Para docentes
page-ages = { $ages } años
page-minutes =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
page-projector = Proyectar
page-outcomes = Objetivos
page-needs = Viene después de
page-materials = Materiales
page-printables = Para imprimir
page-contents = En esta lección
page-standards = Estándares
page-credits = Créditos
page-previous = Anterior
page-next = Siguiente
page-lessons = Lecciones
page-more-lessons = Más lecciones
page-units = Unidades
page-lesson-count =
    { $count ->
        [one] { $count } lección
       *[other] { $count } lecciones
    }

## Printables

page-print-title = Todo para imprimir
page-print-advice = Imprime al 100 % («tamaño real»), sin «ajustar a la página», para que las tarjetas salgan con su tamaño exacto.
page-maker = Generador de fichas
page-maker-sheets = Preparar un juego para tu clase
page-maker-cards = Cambiar el tamaño, los colores o los juegos
page-has-answers = Con soluciones
page-kind-worksheet = Ficha
page-kind-key = Respuestas
page-kind-deck = Tarjetas
page-kind-handout = Apuntes
page-kind-plan = Plan de la clase
page-kind-teachers-handout = Apuntes con respuestas
page-kind-slides = Diapositivas
page-print-contents = Lecciones
page-copies =
    { $count ->
        [one] { $count } copia
       *[other] { $count } copias
    }
page-pages =
    { $count ->
        [one] { $count } página
       *[other] { $count } páginas
    }
page-sheets =
    { $count ->
        [one] { $count } hoja
       *[other] { $count } hojas
    }
page-paper =
    { $paper ->
        [Letter] tamaño carta
       *[other] { $paper }
    }
page-other-paper = También en { page-paper }
page-sides-single = A una cara
page-sides-duplex-long = A doble cara, por el borde largo
page-sides-duplex-short = A doble cara, por el borde corto
page-sides-fold = A una cara, para doblar y pegar

## The 404 page

page-missing-title = Falta esta página
page-missing-text = La paridad recupera una tarjeta perdida, pero no una página. Puede que la dirección esté mal escrita o que la lección haya cambiado de sitio.
page-missing-home = Ir a las lecciones

## Search

js-search-label = Buscar en las lecciones
js-search-close = Cerrar
js-search-hint = Escribe una o dos palabras. No importan las mayúsculas ni las tildes.
js-search-loading = Cargando…
js-search-failed = No se pudo cargar la búsqueda. Ciérrala y vuelve a intentarlo.
js-search-none = No hay resultados para «{ $query }».
js-search-count = Resultados: { $count }
js-search-best = Resultados: los { $shown } mejores de { $count }

## Projector mode

js-projector-controls = Presentación
js-projector-previous = Atrás
js-projector-next = Siguiente
js-projector-reveal = Mostrar (A)
js-projector-conceal = Ocultar (A)
js-projector-exit = Salir (Esc)
js-projector-step = { $step } de { $steps }
js-projector-keys = Avanza con las flechas o con un mando. La tecla A muestra una respuesta.
js-projector-keys-hold = H oculta o deja ver los resultados y la salida de los programas.
js-projector-hold = Tapar (H)
js-projector-restart = Volver al inicio
js-projector-keys-taken = Aquí las flechas están en uso. Esc las libera.
js-projector-next-lesson = Siguiente lección
js-cover-title = Esta página no es para el proyector
js-cover-show = Mostrarla de todos modos
js-pupils-view-missing = La edición del alumnado no está junto a esta carpeta.

## The playable trick

js-magician = Tú haces la magia
js-detective = La página hace la magia
js-sandbox = Tu mesa
js-board = Tarjetas. Muévete con las flechas; elige con Espacio o Intro.
js-card = Fila { $row }, columna { $column }: { $face }
js-card-empty = sin poner
js-card-covered = tapada
js-card-pointed = señalada
js-card-turned = volteada
js-card-sums = total de la fila { $row }, total de la columna { $column }
js-new-cards = Tarjetas nuevas
js-again = Jugar otra vez
js-size = Cambiar el tamaño
js-rows = Filas
js-columns = Columnas
js-resize = Repartir con este tamaño
js-row = fila { $number }
js-column = columna { $number }
js-lines-fine = Todas las filas y columnas son pares.
js-lines-fine-sum = Todas las líneas suman un múltiplo de { $colours }.
js-lines-odd = Líneas impares: { $lines }.
js-lines-odd-sum = No suman un múltiplo de { $colours }: { $lines }.
js-lay = Pon las tarjetas marcadas con ? para que cada fila y cada columna tenga un número par de tarjetas con la cara «{ $face }». Pulsa otra vez una tarjeta para voltearla.
js-lay-sum = Pon las tarjetas marcadas con ? para que cada fila y cada columna sume un múltiplo de { $colours }. Pulsa otra vez una tarjeta para cambiarla.
js-laid = ¡Ya está!
js-lay-for-me = Ponlas por mí
js-lay-missing = Todavía no: faltan por poner tarjetas marcadas con ?.
js-lay-wrong = Todavía no.
js-lay-only-extra = Esa tarjeta se queda como está. Coloca solo la última fila y la última columna.
js-look-away = ¡No mires! Estoy volteando una tarjeta…
js-find = He volteado una tarjeta. ¿Cuál es?
js-show-counts = Ver los recuentos
js-guess-right = ¡Sí! Era la de la fila { $row }, columna { $column }.
js-guess-face = ¿Qué era antes?
js-face-right = Sí, era { $face }: así la fila { $row } suma { $sum }, un múltiplo de { $colours }.
js-face-wrong = No era { $face }: así la fila { $row } sumaría { $sum }, que no es múltiplo de { $colours }.
js-guess-wrong = Esa no. Cuenta las tarjetas con la cara «{ $face }»: la fila { $row } tiene { $across } y la columna { $column } tiene { $down }. Busca dos líneas impares.
js-guess-wrong-sum = Esa no. La fila { $row } suma { $across } y la columna { $column } suma { $down }. Busca dos líneas que no sumen un múltiplo de { $colours }.
js-score = Aciertos a la primera: { $found } de { $tried }
js-turn-some = Voltea una tarjeta mientras no miro y la encontraré. ¿Puedes engañarme volteando más?
js-turn-for-solver = Da la vuelta a una tarjeta y mira si tu función la encuentra.
js-turned-count = Tarjetas volteadas: { $count }. No estoy mirando.
js-find-mine = Encuentra mi tarjeta
js-outcome-intact = Digo que no has volteado ninguna, y acierto.
js-outcome-repaired = Tu tarjeta está donde se cruzan. ¡La encontré!
js-outcome-face = Antes era { $face }.
js-outcome-noticed = Sé que has volteado más de una tarjeta, pero no puedo saber cuáles.
js-outcome-misled = Así que señalo donde se cruzan… pero has volteado { $count } tarjetas. ¡Me has engañado!
js-outcome-missed = Así que digo que nada ha cambiado… pero has volteado { $count } tarjetas. ¡Me has engañado!
js-sandbox-fine = Voltea una tarjeta y observa los recuentos.
js-sandbox-found = Si se volteó una sola tarjeta, está donde se cruzan.
js-sandbox-many = Una sola tarjeta volteada no puede causar eso.
js-mend = Arreglar las tarjetas extra
js-clear = Vaciar
js-layout = Cambiar el tamaño o escribir tus propias tarjetas
js-layout-label = Tus tarjetas, una fila por línea, con la fila y la columna extra ({ $key })
js-layout-use = Poner estas tarjetas
js-layout-bad = Escribe de 2 a 129 filas igual de largas, con al menos dos tarjetas cada una, y usa solo las cifras de 0 a { $last }.
js-solver = Tu función { $name } puede hacer la magia. Voltea una tarjeta o deja que lo haga la página.
js-solver-ask = Preguntar a { $name }
js-solver-rounds = Jugar { $count } rondas
js-solver-right = { $name } devolvió { $got }: ¡esa es la tarjeta!
js-solver-all = { $name } encontró la tarjeta en todas las rondas.
js-solver-wrong = { $name } devolvió { $got }, pero la tarjeta volteada es { $expected }.
js-solver-many = { $name } devolvió { $got }. Se volteó más de una tarjeta, así que esta ronda no cuenta.
js-solver-page-turned = La página ha girado una tarjeta al azar.
js-solver-outdated = Las tarjetas o el código cambiaron mientras se ejecutaba { $name }. Pregunta otra vez.
js-solver-score = Puntuación de { $name }: { $found } de { $tried }

## Running programs

js-run = Ejecutar
js-test = Probar
js-stop = Detener
js-reset = Restablecer
js-reset-undo = Recuperar mi versión
js-reset-done = Este es el programa de la lección.
js-edit-restored = Esta es tu versión editada.
js-edit-stale = La lección ha cambiado desde que la editaste. Tu versión sigue guardada.
js-edit-earlier = Este programa se apoya en otro anterior, que has cambiado.
js-edit-earlier-show = Ir a ese programa
js-edit-changed = El programa ha cambiado. Pruébalo otra vez.
js-output-earlier = Antes de tu último cambio
js-editor = Programa en Python
js-editor-keys = Ctrl+Intro ejecuta. Tab sangra; Esc y luego Tab sale del editor.
js-python-loading = Preparando Python…
js-python-failed = Python se detuvo o se quedó sin memoria. Cierra otras pestañas e inténtalo de nuevo.
js-python-offline = No se pudo descargar Python. Comprueba la conexión e inténtalo de nuevo.
js-python-unsupported = Este navegador no puede ejecutar Python. Hace falta Safari 16.4, Chrome 112 o Firefox 121, o posterior, con WebAssembly permitido.
js-running = Ejecutando…
js-waiting = Esperando tu respuesta.
js-stopped = Detenido.
js-run-done = Terminado.
js-run-silent = Terminado, sin nada que mostrar.
js-run-failed = El programa terminó con un error.
js-output = Salida
js-output-limit = El programa escribió demasiado y se detuvo.
js-picture = Una cuadrícula de { $rows } por { $columns }.
js-answer = Tu respuesta
js-answer-send = Enviar
js-error-line = Línea { $line }: { $error }
js-error-earlier = Línea { $line } de un programa anterior: { $error }
js-tests-passed = Pasa todas las pruebas: { $passed } de { $count }. ¡Muy bien!
js-tests-failed = Todavía no. Pruebas superadas: { $passed } de { $count }.
js-test-failure = Primer fallo: prueba { $number }
js-test-call = Llamada
js-test-typed = Se escribió
js-test-expected = Se esperaba
js-test-returned = Devolvió
js-test-said = Dijo
js-test-printed = Imprimió
js-test-error = Error
js-test-nothing = (nada)

## Live blocks

js-blocks-talk = Preguntar y decir
js-blocks-variables = Variables
js-blocks-loops = Bucles
js-blocks-choices = Si
js-blocks-maths = Matemáticas
js-blocks-keys = Las flechas mueven, Intro edita, T abre los cajones (↓ siguiente, → entrar), M mueve un bloque, Supr lo quita y Tab sale.
js-block-start = al pulsar Ejecutar
js-block-set = dar a { $name } el valor { $value }
js-block-change = sumar { $value } a { $name }
js-block-say = decir
js-block-ask = preguntar { $prompt }
js-block-ask-number = pedir un número { $prompt }
js-block-repeat = repetir { $times } veces
js-block-count = contar { $name } desde { $from } hasta antes de { $to }
js-block-while = repetir mientras { $test }
js-block-if = si { $test }
js-block-else = si no
js-block-and = y
js-block-or = o
js-block-not = no { $value }
js-block-true = verdadero
js-block-false = falso
js-block-quotient = parte entera de { $left } ÷ { $right }
js-block-remainder = resto de { $left } ÷ { $right }
js-block-make-variable = Crear una variable
js-block-new-name = dato
js-block-hello = hola
js-block-question = ¿Cuántas?
js-blocks-empty = Un bloque tiene un hueco vacío.
js-blocks-unset = «{ $name }» todavía no tiene valor. Dale uno antes de usarla.
js-blocks-not-number = «{ $text }» es texto, pero aquí hace falta un número.
js-blocks-not-whole = «{ $text }» no es un número entero.
js-blocks-zero = No se puede dividir entre cero.
js-blocks-too-big = Un número o un texto creció demasiado.
js-blocks-too-long = El programa tardó demasiado. ¿Hay un bucle que no termina?
js-blocks-no-answer = El programa hizo más preguntas que respuestas tiene la prueba.

## Find the quad

js-quad-hand = La mano
js-quad-start = Elige cuatro tarjetas que formen un cuarteto.
js-quad-none = En esta mano no hay ningún cuarteto. Reparte tarjetas nuevas.
js-quad-chosen = Tarjetas elegidas: { $count } de 4.
js-quad-right = ¡Un cuarteto! Quedan por encontrar: { $count }.
js-quad-all = Ya tienes todos los cuartetos de esta mano. ¡Muy bien!
js-quad-again = Es un cuarteto, pero ya lo habías encontrado.
js-quad-wrong = No es un cuarteto. Fíjate en: { $attributes }. En cada rasgo deben ser todas iguales, todas distintas o dos y dos.
js-quad-wrong-xor = No es un cuarteto: el XOR de estas tarjetas es { $xor }, no 0.
js-quad-number = número
js-quad-colour = color
js-quad-shape = forma
js-quad-hint = Pista
js-quad-hinted = Hay un cuarteto con: { $cards }.
js-quad-score = Cuartetos encontrados: { $found } de { $total }
js-quad-found-list = Cuartetos encontrados
js-barcode-label = Escribe el número de un código de barras
js-barcode-not-digits = Escribe solo las cifras.
js-barcode-length = Un código de barras tiene 8, 12 o 13 cifras. Llevas { $count }.
js-barcode-accepted = { $sum }. Es múltiplo de 10, así que el número se acepta.
js-barcode-refused = { $sum }. No es múltiplo de 10, así que hay una cifra mal. Si las demás están bien, la última tendría que ser { $digit }.
js-barcode-unfinished = Cifras escritas: { $count }. Pulsa Comprobar cuando estén todas.
js-barcode-kind = ¿Dónde están impresas la primera cifra y la última?
js-barcode-upc-e = A los lados de las barras (UPC-E)
js-barcode-ean-8 = Debajo de las barras (EAN-8)
js-barcode-expanded = Este UPC-E es la forma corta de { $number }.
js-qr-title = Raya el código
js-qr-code = Un código QR para dibujar encima. Las flechas mueven; Espacio cambia un módulo.
js-qr-ink = Rotulador negro
js-qr-scratch = Rotulador blanco
js-qr-bytes = Mostrar los bytes
js-qr-wipe = Limpiar
js-qr-clean = Dice «{ $text }». Dibuja encima y pruébalo con un móvil.
js-qr-safe = Seguro que se lee: sigue diciendo «{ $text }».
js-qr-beyond = Hay demasiados bytes estropeados. Ya no hay garantía.
js-qr-fixed = Has tocado un patrón fijo, que ningún byte de control protege. Ya no hay garantía.
js-qr-count = Bytes estropeados: { $count }. Puede reparar { $most }.
js-qr-count-block = Bytes estropeados en el peor bloque: { $count }. Cada bloque puede reparar { $most }.
js-qr-dark = Fila { $row }, columna { $column }: oscuro.
js-qr-light = Fila { $row }, columna { $column }: claro.
js-qr-byte = Byte { $byte }.

## Paper. The Typst layouts fill in these messages, so they take no plural selectors.

paper-name = Nombre
paper-date = Fecha
paper-sheet = Ficha { $id }
paper-page = Página { $page } de { $pages }
paper-page-number = Página { $page }
paper-blank = Esta página está en blanco a propósito.
paper-credits = Créditos
paper-key-footer = Copia del docente
paper-has-answers = Copia del docente: contiene soluciones
paper-key-sheet = Ficha
paper-key-marks = Puntos
paper-key-score = Nota
paper-key-level = Nivel: { $level }
paper-key-every-sheet = Todas las fichas
paper-key-notes = Indicaciones
paper-key-drawings = Dibujos y respuestas largas
paper-key-scheme = Criterios de corrección
paper-key-follows = EA ({ $part })
paper-key-follow-through = EA admite el error de arrastre: da todos los puntos si el razonamiento es correcto a partir de una respuesta errónea al apartado indicado.
paper-key-working = Soluciones paso a paso
paper-key-further-on = ↓ La respuesta está más adelante.
paper-common-working = Número { $number }, en todas las fichas:
paper-common-working-level = Número { $number }, en todas las fichas del nivel { $level }:
paper-open-question = Respuesta libre.
paper-decimal-point = ,
paper-deck-sheet = Hoja { $sheet } de { $sheets }
paper-deck-front = anverso
paper-deck-back = reverso
paper-deck-size = { $width } × { $height } mm
paper-deck-duplex-long = Imprime a doble cara, girando por el borde largo. Corta por las líneas de esta cara.
paper-deck-duplex-short = Imprime a doble cara, girando por el borde corto. Corta por las líneas de esta cara.
paper-deck-single = Imprime a una cara. Corta por las líneas.
paper-deck-fold = Imprime a una cara. Dobla por la línea discontinua, con lo impreso hacia fuera, y pega. Ya seco, corta por las líneas continuas.
paper-deck-cut-from-front = Corta por la otra cara.
paper-deck-ruler = Esta regla debe medir 100 mm. Si no, imprime al 100 % («Tamaño real»), sin ajustar a la página.
paper-deck-dots = puntos: { $dots }
paper-deck-cards = Caras de tarjetas para recortar, { $count } en total: { $faces }

## Práctica

js-practice-start = Practicar la pregunta { $number }
js-practice-start-unnumbered = Practicar esta pregunta
js-practice-loading = Cargando…
js-practice-failed = No se pudo cargar la práctica. Revisa tu conexión y vuelve a pulsar.
js-practice-title = Práctica: pregunta { $number }
js-practice-title-unnumbered = Práctica
js-practice-check = Comprobar
js-practice-solution = Ver la solución
js-practice-next-part = Siguiente apartado
js-practice-menu = Elige…
js-practice-unchosen-part = Elige primero una opción para «{ $label }».
js-practice-not-lowest-terms = El número es correcto. Ahora escríbelo como fracción irreducible.
js-practice-not-exact-case = Fíjate en las mayúsculas.
js-practice-another = Otra pregunta
js-practice-choose-one = Elige una respuesta
js-practice-choose-all = Elige todas las que correspondan
js-practice-cards = Pulsa una tarjeta para cambiarla
js-practice-right = ¡Correcto!
js-practice-wrong = No es eso. Inténtalo otra vez o mira la solución.
js-practice-wrong-part = No es eso. Revisa: { $labels }.
js-practice-empty = Escribe primero tu respuesta.
js-practice-empty-part = Rellena primero «{ $label }».
js-practice-unchosen = Elige primero una respuesta.
js-practice-untouched = Pulsa primero las tarjetas para formar tu respuesta.
js-practice-not-number = No puedo leer lo que hay en «{ $label }». Escribe solo un número, como 12, como { $decimal } o como 3/4.
js-practice-not-digits = No puedo leer lo que hay en «{ $label }». Escribe solo cifras.
js-practice-not-text = No puedo leer lo que hay en «{ $label }». Escribe solo la respuesta, sin más palabras.
js-practice-not-list = No puedo leer lo que hay en «{ $label }». Escribe { $count } valores, separados por espacios.
js-practice-working = Solución
js-practice-answer = Respuesta:
js-practice-used-up = Ya has visto todas las versiones de esta pregunta, así que ahora se repiten.
js-practice-words-numbers = cero uno { number-words }
js-practice-words-minus = menos
js-practice-words-and = y
js-practice-words-percent = porcentaje ciento
js-practice-words-not-units = no más bajo coma punto mitad medio tercio cuarto quinto décima centésima milésima docena cien cientos mil miles millón millones doble cuadrado cubo raíz pi π

## Questions for Moodle. They take no plural selectors.

quiz-introduction = Introducción
quiz-question = Pregunta { $number }
quiz-variant = { $title } · variante { $number }
quiz-by-hand = { $title } · corregir a mano
quiz-unit = Da la respuesta en { $unit }.
quiz-fraction = Escribe una fracción irreducible como numerador/denominador, sin espacios ni parte entera.
quiz-decimal = Da la respuesta como número decimal.
quiz-thousands = No separes los miles con puntos, comas ni espacios.
quiz-draw = elegir { $count }
quiz-cards = Escribe el color de cada tarjeta que añadirías, fila por fila, o adjunta una foto de tu respuesta.

## The worksheet maker. Its scripts fill in these messages, so they take no plural selectors.

maker-summary = Prepara las fichas de tu clase con sus nombres, imprime las respuestas y corrige. Los nombres no salen de este equipo.
maker-no-script = El generador necesita JavaScript y no ha podido arrancar. Estos PDF están listos para imprimir.
maker-choice = Ficha o tarjetas
maker-any-cards = Tarjetas de cualquier tipo
maker-views = Qué hacer
maker-view-make = Preparar
maker-view-mark = Corregir
maker-not-loaded = No se ha podido cargar una parte de esta página. Comprueba la conexión o usa los PDF ya preparados de abajo.
maker-retry = Reintentar
maker-failed = Algo ha fallado: { $error }
maker-class = Clase
maker-class-number = Clase { $number }
maker-class-with-names = Clase { $number } ({ $count })
maker-all-differ = Las { $copies } versiones de esta ficha son distintas. Da a cada uno de tus grupos su propio número en Clase y recibirán versiones distintas.
maker-some-differ = Solo { $count } de las { $copies } versiones de esta ficha son distintas, así que dos personas o clases pueden recibir las mismas preguntas.
maker-none-differ = Esta ficha tiene una sola versión: todo un nivel recibe las mismas preguntas, en todas las clases.
maker-pupils = Alumnado
maker-paste = Pega o escribe los nombres
maker-paste-hint = Un nombre por línea, o columnas copiadas de una hoja de cálculo. La lista puede ser CSV, texto, .xlsx u .ods.
maker-use-names = Usar estos nombres
maker-open = Abrir una lista de clase…
maker-move = Traer aquí los nombres de la clase { $number }
maker-names-waiting = Cuando hayas escrito los nombres, pulsa «Usar estos nombres».
maker-names-not-used = Las fichas saldrían sin nombres. Usa los del cuadro o vacíalo.
maker-reading-file = Leyendo el archivo…
maker-names-read = Nombres encontrados: { $count }. Revísalos abajo.
maker-not-unicode = Este archivo no indica qué alfabeto usa. Si alguna letra se ve mal, elige otro.
maker-encoding = Alfabeto del archivo
maker-encoding-windows-1252 = Europa occidental
maker-encoding-windows-1250 = Europa central
maker-encoding-windows-1257 = Báltico
maker-encoding-windows-1254 = Turco
maker-encoding-windows-1251 = Cirílico
maker-encoding-windows-1253 = Griego
maker-encoding-windows-1255 = Hebreo
maker-encoding-windows-1256 = Árabe
maker-encoding-windows-1258 = Vietnamita
maker-encoding-macintosh = Europa occidental, de un Mac
maker-encoding-gbk = Chino simplificado
maker-encoding-big5 = Chino tradicional
maker-encoding-shift_jis = Japonés
maker-encoding-euc-kr = Coreano
maker-unreadable-file = Este archivo no se puede leer como lista de clase. Guárdalo como CSV, .xlsx u .ods, sin contraseña, o copia los nombres y pégalos aquí.
maker-reader-not-loaded = No se ha podido cargar la parte de esta página que lee estos archivos. Comprueba la conexión, guarda la lista como «CSV UTF-8» o copia los nombres y pégalos aquí.
maker-picker = Elegir las columnas de los nombres
maker-picker-hint = Márcalas en el orden en que deben imprimirse.
maker-sample = Las primeras filas de la lista
maker-column = Columna { $letter }
maker-pupil-name = Nombre { $number }
maker-pupil-level = Nivel del número { $number }
maker-pupil-remove = Quitar el número { $number }
maker-pupil-removed = Se ha quitado de la lista: { $name }
maker-add = Añadir a alguien
maker-clear = Empezar otra lista
maker-undo = Deshacer
maker-undone = Se ha deshecho el último cambio en la clase.
maker-spare-hint = Un nombre vacío da una ficha de reserva.
maker-count = O solo un número de fichas
maker-bad-count = Se pueden hacer de 1 a 500 fichas.
maker-level-for-all = Nivel para toda la clase
maker-own-levels = El de cada persona
maker-levels-mixed = Varios
maker-unknown-levels = La lista tiene niveles que esta ficha no tiene: { $levels }. En su lugar se usa «{ $first }», salvo que elijas otro.
maker-large-class = Cada clase tiene { $block } fichas propias, y esta llega hasta las de la clase { $class }. Esa clase solo se las salta mientras esta lista esté abierta o se recuerde.
maker-sheets-taken = La clase { $class } tiene algunos números de ficha de esta clase, así que las fichas nuevas se los saltan.
maker-too-few-copies = Las versiones de esta ficha llegan hasta la número { $copies }, y esta clase necesitaría hasta la { $last }. Elige una clase anterior, menos nombres o una versión común.
maker-same = Una versión común
maker-same-hint = Las mismas preguntas para todo un nivel.
maker-remember = Recordar esta clase en este equipo
maker-remember-hint = Guarda los nombres, los niveles y qué ficha tiene cada persona. Quien use este navegador podrá verlos.
maker-number-remembered = Otra pestaña ya recuerda su propia clase { $number }. Para recordar también esta lista, elige otra clase y lleva allí los nombres.
maker-forget = Olvidar todas las clases
maker-forgotten = Ya no se recuerdan las clases de este sitio. Los nombres siguen en las pestañas que los muestran y en los PDF que has descargado.
maker-storage-refused = Este navegador no ha dejado que la página recuerde la clase tal como está ahora.
maker-questions = Preguntas
maker-questions-hint = Desmarca las que no quieras. Las demás se vuelven a numerar.
maker-numbering = Si el número de una pregunta cambia según el nivel, sus números van en este orden: { $levels }
maker-follows = Admite el error de arrastre desde ({ $part }).
maker-marks-needed = No se puede quitar: la hoja calcula un valor a partir de sus puntos.
maker-only-at = Solo en el nivel: { $levels }
maker-no-questions = No queda ninguna pregunta. Marca al menos una.
maker-no-questions-at = No queda ninguna pregunta en el nivel «{ $level }». Marca al menos una.
maker-mentioned = La ficha menciona una pregunta que has quitado: «{ $item }». Vuelve a marcarla o quita también la pregunta que la menciona.
maker-wording = Textos
maker-title = Título
maker-header = Encabezado, como tu centro
maker-instructions = Instrucciones
maker-task = Enunciado de { $numbers }
maker-restore = Volver a los textos originales
maker-paper = Papel
maker-paper-size = Tamaño del papel
maker-paper-a4 = A4
maker-paper-us-letter = Carta
maker-duplex = A doble cara
maker-duplex-hint = Añade una página en blanco donde haga falta, para que dos fichas no compartan hoja.
maker-large = Letra grande
maker-large-hint = Para una sola persona, marca esto y elige su nombre en Descargar.
maker-large-on = La letra grande está activada para las fichas y las tiras.
maker-cards = Tarjetas
maker-kind = Tipo
maker-size = Ancho de cada tarjeta
maker-millimetres = { $size } mm
maker-cards-in-a-set = Tarjetas por juego
maker-sets = Número de juegos
maker-demonstration = Añadir un juego de demostración
maker-demonstration-hint = Un juego más, de { $size } mm de ancho, para mostrar a la clase.
maker-colours = Colores
maker-colour = Color { $number }
maker-colour-of-backs = Color del reverso
maker-same-colours = Hay dos colores iguales. Elige colores distintos.
maker-solid = Tinta continua
maker-solid-hint = Gasta mucho más tóner. Sin ella, cada color tiene una trama que se distingue en blanco y negro.
maker-sides = Caras
maker-cards-do-not-fit = Las tarjetas de { $size } mm de ancho no caben así en este papel. Elige tarjetas más pequeñas o imprime a doble cara.
maker-download = Descargar
maker-plan-sheets = Fichas: { $count }, de { $first } a { $last }
maker-plan-one-version = Fichas: { $count }, con el código { $first }
maker-plan-deck = Tarjetas: { $cards } · Hojas de papel: { $sheets }
maker-only = Para
maker-whole-class = Toda la clase
maker-sheets-kept = Cada persona conserva la ficha que se le preparó. Fichas que no siguen los niveles, las preguntas o la versión elegidos ahora: { $count }.
maker-sheets-outdated = La lección ha cambiado desde que se prepararon estas fichas, así que la página no puede repetirlas. Usa sus respuestas impresas o cámbialas por fichas nuevas.
maker-renew = Cambiarlas por fichas nuevas
maker-not-a-reprint = No consta ninguna ficha de { $name }, así que esta es nueva. Para reimprimir una anterior, elige su nombre en Corregir y escribe el código.
maker-answers-unprinted = Personas de las que no consta ninguna ficha: { $count }. Si se imprimieron antes, guíate por el código de cada papel y no por el nombre.
maker-answers-outdated = Las respuestas que descargaste antes son de otras fichas. Descárgalas de nuevo.
maker-get-worksheet = Fichas
maker-get-key = Respuestas
maker-get-slips = Tiras de respuestas
maker-get-deck = Tarjetas
maker-loading = Cargando el compositor. Es un archivo grande y solo se carga una vez.
maker-megabytes = { $count } MB
maker-making = Preparando «{ $title }»…
maker-seconds = { $count } s
maker-cancel = Cancelar
maker-cancelled = Cancelado.
maker-made = Tu PDF está listo:
maker-pages = Páginas: { $count }
maker-no-answers = Esta ficha no tiene respuestas.
maker-missing-letters = Ninguna fuente puede imprimir { $letters } en «{ $text }». Escríbelo de otra forma, o quítalo y añádelo a mano.
maker-layout-error = La plantilla de este sitio no ha podido hacer el PDF. Envía esto a quien mantiene el sitio:
maker-no-compiler = Este sitio se generó sin el compositor, así que esta página no puede hacer PDF nuevos. Puedes imprimir los ya preparados y corregirlos aquí.
maker-compiler-not-loaded = No se ha podido cargar el compositor. Comprueba la conexión y vuelve a intentarlo, o imprime un PDF ya preparado.
maker-compiler-not-started = El compositor no funciona en este navegador. Prueba con uno más reciente o imprime un PDF ya preparado. ({ $error })
maker-ready = Archivos ya preparados
maker-show-preview = Ver una muestra
maker-preview = Muestra de la primera hoja
maker-open-preview = Abrir la muestra en PDF
maker-sheet-id = Código de la ficha
maker-whose = O nombre
maker-mark-hint = El código de la ficha debe coincidir con el de abajo. Las teclas ← y → pasan de una ficha a otra.
maker-sheet = Ficha { $id }
maker-working = Mostrar las soluciones paso a paso
maker-sheet-not-known = La página no sabe qué ficha tiene { $name }. Escribe el código que hay en el papel.
maker-assign = Asignar esta ficha a { $name }
maker-printed-as = Esta ficha se imprimió con el nombre «{ $name }».
maker-sheet-outdated = La lección ha cambiado desde que se preparó la ficha { $id }. Usa sus respuestas impresas.
maker-whole-id = Escribe el código completo que hay en el papel.
maker-no-check-letters = Si el código del papel termina en tres letras más, escríbelas también. Sin ellas, la página no puede saber si la lección ha cambiado desde que se imprimió.
maker-which-sheet = Hay más de una ficha con este código. Elige la que coincida con el papel.
maker-bad-id = El código de una ficha es como { $example }. Está junto al nombre.
maker-unknown-series = Ninguna ficha tiene códigos que empiecen por { $series }. Si se imprimió antes de cambiar la lección, usa sus respuestas impresas.
maker-unknown-copy = No existe la ficha { $copy }: van de la 1 a la { $copies }.
maker-unknown-sheet = Ninguna ficha tiene este código. Si está escrito como en el papel, la lección ha cambiado desde que se imprimió: usa sus respuestas impresas.
maker-tab = Pestaña de la hoja de cálculo
maker-header-row = Los encabezados están en
maker-row = La fila { $row }
maker-no-header-row = Ninguna fila
maker-pick-columns = Elige abajo las columnas de los nombres.
maker-anyway = Mostrar los nombres de todos modos, para corregirlos
maker-no-names = No hay nombres en esta lista.
maker-about-row = Fila { $row }, «{ $text }»: { $message }.
maker-open-quote = hay unas comillas sin cerrar
maker-title-or-pupil = esta fila puede ser un título o alguien con un solo nombre
maker-unknown-header = esta fila parece de encabezados, pero ninguno se reconoce como nombre
maker-no-header = esta fila tiene { $count } celdas y ningún encabezado dice cuáles son el nombre
maker-no-first-name = ningún encabezado se reconoce como nombre de pila
maker-too-many-cells = esta fila tiene más celdas que los encabezados
maker-no-name = esta fila no tiene nombre
maker-odd-row = esta fila es distinta de las demás y quizá no sea de nadie
maker-later-table = este nombre está en una tabla posterior, y no en la primera
maker-repeated-table = esta tabla repite la clase y se omite
maker-left-out = esta fila no parece ser de nadie de la clase y se omite
maker-same-heading = dos columnas de nombres tienen el mismo encabezado
maker-error-value = esta fila tiene el error de una fórmula en lugar de un nombre
maker-cover-or-class = esta pestaña podría ser una portada o la clase, ya que solo una posterior tiene encabezados
