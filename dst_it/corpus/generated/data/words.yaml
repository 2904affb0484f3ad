# Single words and short terms that the generator looks for in the domain files, or puts into wordings. Model-written.
words of the past: did | was | were | happened | birth | born | bought | purchased | noticed | occurred | began | started | issued
words of birth: birth | born
words for people: people | persons | guests | attendees | participants | visitors | diners | party | headcount
words of farewell: thanks | thank | thx | ta | cheers | bye | goodbye | care | night | goodnight | ty
empty words: >-
  it | it's | its | is | a | an | the | i | i'd | i'll | i'm | please | think | like | want | that | that's | be | will | would | make | put | me | down | for | let's | go | with | say | about | around | roughly |
  we | we're | we'll | have | take | need | of | them | do | should | just | on | at | in | use | there | are | thanks | maybe | ideally | so | or | fine | good | works | suits
word for date: day | date
word for weekday: day
word for time: time
word for person: name | person
word for first name: name
word for surname: surname | name
word for email: email | email address
word for phone: number | phone number
word for address: address
word for postcode: postcode
word for city: city | town
word for country: country
word for company: company
word for colour: colour | color
word for language: language
word for count: number
word for amount: amount
word for duration: length of time
word for username: username
filler: um | uh | er | erm | like | you know | uh, | um, | hmm
emoji: 🙂 | 👍 | 🙏 | 😅 | 😊 | 🎉 | ❤️ | 🤔 | :) | :D | 😬 | ✨ | 👌 | lol
position 1: the first one | the first | number one | option 1 | the first option | the one you said first | the 1st
position 2: the second one | the second | number two | option 2 | the second option | the one you said second | the 2nd
position 3: the third one | the third | number three | option 3 | the third option | the 3rd one
position 4: the fourth one | the fourth | number four | option 4 | the fourth option
position former: the former | the first of the two
position latter: the latter | the second of the two
position last: the last one | the last | the final one | the one you said last
position middle: the middle one | the one in the middle
counts of people: >-
  1 = Just me. | 1 = Only myself | 1 = I'm on my own. | 1 = It's me and nobody else. | 2 = Me and my wife. | 2 = My husband and I. | 2 = The two of us | 2 = Myself and a colleague. | 2 = me plus one |
  2 = Just my daughter and me. | 2 = We're a couple. | 3 = Me and two friends. | 3 = My parents and me. | 3 = Myself, my partner and our son. | 3 = me and 2 others | 3 = I'm bringing both my sisters, so them and me. |
  4 = Two couples. | 4 = Me, my wife and our two kids. | 4 = Three friends and myself. | 4 = me plus three | 5 = Four colleagues and me. | 5 = My partner, our three children and I. | 5 = Two of us, and three more are joining. |
  6 = Three couples. | 6 = Me and five others. | 6 = Half a dozen of us. | 7 = Six friends plus me. | 8 = Two families of four. | 10 = Nine others and myself. | 12 = A dozen of us.
counts of things: >-
  1 = Just the one. | 1 = A single one. | 1 = Only one, thanks. | 2 = A couple. | 2 = A pair. | 2 = Just a couple, please. | 2 = One plus another one. | 3 = Two, plus one extra. | 4 = Two pairs. | 4 = Three, and one more on top. |
  5 = One short of six. | 6 = Half a dozen. | 6 = Make it half a dozen. | 6 = Two lots of three. | 8 = Two lots of four. | 10 = Five and another five. | 12 = A dozen. | 12 = A round dozen, please. | 12 = Let's say a dozen.
steps of a count: >-
  1 = one more | 1 = one more | 1 = one extra | 1 = 1 more | 2 = two more | 2 = 2 extra | 2 = a couple more | 3 = three more | -1 = one fewer | -1 = one less | -2 = two fewer
