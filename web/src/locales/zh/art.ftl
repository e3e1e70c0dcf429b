playbill-summary = { $number }号剧目《{ $name }》。需要{ $squares }格竞技场，以及{ $tokens }。最多吸引{ $crowd }名观众。
playbill-price = 售价{ $cost }罗马币。
