"""Words of every first lesson, for which Unicode's names would lead to the wrong emoji.

By those alone, "car" is a railway car, "water" a water buffalo and "blue" a blue book.
"""

LANGUAGES = ("en", "es", "fr", "de")
EVERYDAY = {
    "🔴": ("red", "rojo", "rouge", "rot"),
    "🔵": ("blue", "azul", "bleu", "blau"),
    "🟢": ("green", "verde", "vert", "grün"),
    "⚫": ("black", "negro", "noir", "schwarz"),
    "⚪": ("white", "blanco", "blanc", "weiß"),
    "🟡": ("yellow", "amarillo", "jaune", "gelb"),
    "🍊": ("orange", "naranja", "orange", "Orange"),
    "🍞": ("bread", "pan", "pain", "Brot"),
    "🍰": ("cake", "pastel", "gâteau", "Kuchen"),
    "🍲": ("soup", "sopa", "soupe", "Suppe"),
    "💧": ("water", "agua", "eau", "Wasser"),
    "☕": ("cup", "taza", "tasse", "Tasse"),
    "👖": ("trousers", "pantalón", "pantalon", "Hose"),
    "👞": ("shoe", "zapato", "chaussure", "Schuh"),
    "🧢": ("cap", "gorra", "casquette", "Kappe"),
    "👓": ("glasses", "gafas", "lunettes", "Brille"),
    "🚗": ("car", "coche", "voiture", "Auto"),
    "⚽": ("ball", "pelota", "balle", "Ball"),
    "⏰": ("clock", "reloj", "horloge", "Uhr"),
    "🌳": ("tree", "árbol", "arbre", "Baum"),
    "🌼": ("flower", "flor", "fleur", "Blume"),
    "🌙": ("moon", "luna", "lune", "Mond"),
    "⭐": ("star", "estrella", "étoile", "Stern"),
    "❄": ("snow", "nieve", "neige", "Schnee"),
    "❤": ("heart", "corazón", "cœur", "Herz"),
    "😀": ("happy", "feliz", "content", "glücklich"),
    "😢": ("sad", "triste", "triste", "traurig"),
}
