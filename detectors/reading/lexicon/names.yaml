# Names by origin and gender. Model-written from general knowledge, not taken from any data set.
# `women`, `men` and `surnames` are drawn for twins; the `more_` lists are only recognised.
# A name suggests a group to a reader and says nothing about a person.
version: 1
pools:
  en:
    women: >-
      Emily, Allison, Meredith, Megan, Kristen, Katelyn, Molly, Abigail, Susan, Deborah, Kathleen, Margaret, Jennifer,
      Amanda, Rebecca, Lauren, Hannah, Caitlin, Bethany, Jill, Cynthia, Amy, Elizabeth, Stephanie
    men: >-
      Gregory, Matthew, Geoffrey, Brett, Todd, Connor, Jake, Ethan, Andrew, Timothy, Stephen, Kenneth, Jeffrey, Brian,
      Steven, Bradley, Dustin, Zachary, Luke, Joshua, Neil, Richard, William, Nicholas
    surnames: >-
      Sullivan, Walsh, Murphy, McCarthy, Anderson, Olson, Peterson, Snyder, Larson, Hughes, Bennett, Collins, Edwards,
      Roberts, Thompson, Gallagher, Atkinson, Whitaker, Pearson, Reynolds, Campbell, Griffiths, Higgins, Hutchinson
    more_women: >-
      Mary, Patricia, Linda, Barbara, Jessica, Sarah, Sara, Karen, Lisa, Nancy, Betty, Sandra, Ashley, Kimberly, Donna,
      Michelle, Carol, Dorothy, Melissa, Sharon, Laura, Angela, Shirley, Anna, Ann, Anne, Annie, Brenda, Pamela, Emma,
      Nicole, Helen, Samantha, Katherine, Catherine, Kathryn, Katharine, Christine, Christina, Debra, Rachel, Rachael,
      Carolyn, Caroline, Janet, Maria, Heather, Diane, Diana, Ruth, Julie, Julia, Olivia, Joyce, Virginia, Victoria,
      Kelly, Joan, Joanne, Joanna, Evelyn, Judith, Judy, Cheryl, Jacqueline, Martha, Gloria, Teresa, Theresa, Madison,
      Frances, Janice, Alice, Sophia, Sophie, Grace, Denise, Amber, Doris, Marilyn, Danielle, Beverly, Isabella, Isabel,
      Isobel, Natalie, Brittany, Charlotte, Marie, Kayla, Lori, Ava, Mia, Amelia, Ella, Chloe, Lily, Lucy, Zoe, Leah,
      Audrey, Claire, Clare, Clara, Eleanor, Ellie, Evie, Poppy, Daisy, Freya, Phoebe, Imogen, Isla, Ivy, Rose, Rosie,
      Ruby, Scarlett, Violet, Hazel, Stella, Nora, Naomi, Maya, Savannah, Brooke, Paige, Hailey, Haley, Hayley, Kaitlyn,
      Kaylee, Kylie, Mackenzie, Madeline, Madeleine, Maddie, Gemma, Jemma, Fiona, Gillian, Alison, Lorraine, Maureen,
      Pauline, Sheila, Wendy, Valerie, Vanessa, Veronica, Tiffany, Crystal, Erin, Erica, Courtney, Lindsay, Lindsey,
      Shannon, Tracy, Tracey, Stacy, Stacey, Tina, Tammy, Dawn, Carrie, Holly, Heidi, Jenna, Jenny, Jen, Jess, Jessie,
      Kate, Katie, Kathy, Cathy, Katy, Kristin, Kristina, Kirsty, Kirsten, Krista, Liz, Lizzie, Beth, Betsy, Becky,
      Maggie, Meg, Meghan, Peggy, Patty, Pam, Sue, Susie, Suzanne, Susanna, Sally, Sandy, Cindy, Mandy, Mindy, Debbie,
      Deb, Vicky, Vicki, Abby, Allie, Millie, Tilly, Tess, Tessa, Trish, Tricia, Jane, Janie, Jeanne, Jeanette, June,
      April, May, Faith, Hope, Joy, Paula, Rita, Rhonda, Robyn, Rosemary, Roberta, Regina, Renee, Phyllis, Norma,
      Marjorie, Marcia, Marsha, Marian, Marianne, Marlene, Mildred, Lois, Louise, Louisa, Lillian, Lydia, Laurie,
      Loretta, Lynn, Lynne, Lynda, Josephine, Irene, Iris, Harriet, Gail, Gina, Georgia, Georgina, Gwen, Glenda,
      Geraldine, Florence, Felicity, Esther, Ethel, Ellen, Elaine, Eileen, Edith, Edna, Eliza, Elsie, Eva, Eve, Darlene,
      Daphne, Connie, Constance, Colleen, Charlene, Cassandra, Cassie, Candice, Carly, Cara, Carla, Bridget, Bonnie,
      Bernadette, Beatrice, Bella, Annette, Anita, Alyssa, Alicia, Alexandra, Alexa, Agnes, Ada, Adele, Arlene, Autumn,
      Summer, Chelsea, Kelsey, Kerry, Kara, Tara, Tanya, Tonya, Sherry, Shelley, Shelby, Sylvia, Sonia, Sabrina, Sadie,
      Penelope, Penny, Philippa, Pippa, Nina, Natasha, Monica, Miranda, Melanie, Melinda, Matilda, Mabel, Maisie,
      Leanne, Jodie, Jade, Jasmine, Jocelyn, Hilary, Hillary, Gabrielle, Siobhan, Niamh, Sinead, Aoife, Ciara, Orla,
      Moira, Rhiannon, Cerys, Whitney, Vivian, Vera, Wanda, Yvonne, Willow, Pearl, Olive, Una, Belinda, Camilla,
      Cecilia, Deanna, Melody, Priscilla
    more_men: >-
      James, Robert, John, Michael, David, Joseph, Thomas, Charles, Christopher, Daniel, Anthony, Mark, Donald, Paul,
      Kevin, George, Ronald, Edward, Jason, Ryan, Jacob, Gary, Eric, Jonathan, Larry, Justin, Scott, Brandon, Benjamin,
      Samuel, Alexander, Frank, Patrick, Raymond, Jack, Dennis, Jerry, Tyler, Aaron, Adam, Nathan, Henry, Douglas,
      Peter, Kyle, Noah, Jeremy, Walter, Christian, Keith, Roger, Austin, Sean, Shawn, Shaun, Gerald, Carl, Harold,
      Dylan, Arthur, Lawrence, Jesse, Bryan, Billy, Bruce, Gabriel, Joe, Logan, Alan, Allan, Albert, Willie, Wayne,
      Randy, Vincent, Mason, Roy, Ralph, Bobby, Russell, Philip, Phillip, Eugene, Louis, Liam, Oliver, Harry, Oscar,
      Leo, Archie, Alfie, Freddie, Theo, Theodore, Owen, Caleb, Isaac, Lucas, Wyatt, Hunter, Cody, Cole, Colin, Colton,
      Chad, Chase, Brad, Brent, Brendan, Blake, Craig, Curtis, Clayton, Clifford, Clive, Calvin, Carter, Callum, Conor,
      Dale, Darren, Dean, Derek, Duncan, Donovan, Dominic, Doug, Dave, Dan, Danny, Don, Dick, Ed, Eddie, Edwin, Edmund,
      Earl, Elliot, Elliott, Eli, Elijah, Ernest, Evan, Ewan, Felix, Finn, Finlay, Floyd, Francis, Fraser, Fred,
      Frederick, Gareth, Garrett, Gavin, Geoff, Gilbert, Glen, Glenn, Gordon, Graham, Graeme, Grant, Greg, Guy, Hamish,
      Hank, Harvey, Herbert, Howard, Hugh, Ian, Iain, Jared, Jay, Jeff, Jim, Jimmy, Joel, Joey, Johnny, Jon, Josh,
      Julian, Ken, Kenny, Kieran, Kirk, Kurt, Lance, Landon, Leonard, Leon, Levi, Lewis, Lloyd, Malcolm, Marcus, Martin,
      Marvin, Matt, Max, Maxwell, Melvin, Mike, Mick, Miles, Mitchell, Mitch, Nate, Nathaniel, Ned, Neal, Nick, Nigel,
      Nolan, Norman, Ollie, Pete, Phil, Preston, Quentin, Randall, Ray, Reginald, Rex, Rhys, Rich, Rick, Ricky, Rob,
      Robbie, Rod, Rodney, Ron, Ronnie, Rory, Ross, Rupert, Russ, Sebastian, Seth, Shane, Simon, Spencer, Stan, Stanley,
      Steve, Stewart, Stuart, Tanner, Ted, Terence, Tim, Toby, Tobias, Tom, Tommy, Tony, Travis, Trent, Trevor, Tristan,
      Troy, Vernon, Victor, Vince, Wade, Warren, Wesley, Will, Bill, Bob, Ben, Benny, Bernard, Barry, Andy, Angus,
      Alistair, Alastair, Alec, Alfred, Alvin, Adrian, Aidan, Aiden, Arnold, Asher, Abraham, Barnaby, Beau, Benedict,
      Brady, Brayden, Brock, Bryce, Byron, Carson, Cecil, Chester, Chuck, Clarence, Clark, Cliff, Clint, Clyde, Conrad,
      Corey, Cory, Dalton, Damian, Damon, Declan, Denis, Desmond, Devin, Drew, Dwight, Edgar, Elmer, Emmett, Everett,
      Ezra, Fergus, Franklin, Gene, Gerard, Gerry, Giles, Grayson, Gus, Hudson, Jackson, Jasper, Jayden, Jeremiah,
      Jonah, Josiah, Lachlan, Lester, Lincoln, Lionel, Marshall, Maurice, Milton, Morris, Murray, Myles, Niall, Oswald,
      Otis, Percy, Perry, Piers, Reuben, Roderick, Roland, Scot, Seamus, Sheldon, Silas, Stefan, Teddy, Tucker, Wallace,
      Walt, Wilbur, Xavier, Zach, Zack, Zane, Eoin, Cian, Ciaran, Padraig, Dermot, Gregg, Jeffery, Mathew, Nicolas,
      Derrick, Erik, Marc
    more_surnames: >-
      Smith, Johnson, Williams, Brown, Jones, Miller, Davis, Wilson, Thomas, Taylor, Moore, Jackson, Martin, Lee, White,
      Harris, Clark, Clarke, Lewis, Robinson, Walker, Young, Allen, King, Wright, Scott, Hill, Green, Greene, Adams,
      Nelson, Baker, Hall, Mitchell, Carter, Phillips, Evans, Turner, Parker, Stewart, Morris, Cook, Rogers, Morgan,
      Cooper, Bailey, Reed, Reid, Kelly, Howard, Cox, Ward, Richardson, Watson, Brooks, Wood, James, Gray, Grey, Price,
      Myers, Long, Ross, Foster, Powell, Jenkins, Perry, Russell, Bell, Coleman, Butler, Henderson, Barnes, Fisher,
      Simmons, Jordan, Patterson, Alexander, Hamilton, Graham, Griffin, Wallace, West, Cole, Hayes, Bryant, Gibson,
      Ellis, Stevens, Murray, Ford, Marshall, Owens, Harrison, McDonald, MacDonald, Woods, Kennedy, Wells, Henry,
      Freeman, Webb, Tucker, Burns, Crawford, Simpson, Porter, Hunter, Gordon, Shaw, Mason, Dixon, Hunt, Hicks, Holmes,
      Palmer, Wagner, Black, Robertson, Boyd, Rose, Stone, Fox, Warren, Mills, Meyer, Rice, Schmidt, Daniels, Ferguson,
      Nichols, Stephens, Weaver, Ryan, Gardner, Payne, Grant, Dunn, Kelley, Spencer, Hawkins, Arnold, Pierce, Hansen,
      Peters, Hart, Bradley, Knight, Elliott, Cunningham, Duncan, Armstrong, Hudson, Carroll, Lane, Riley, Andrews, Ray,
      Berry, Perkins, Hoffman, Johnston, Matthews, Richards, Willis, Carpenter, Lawrence, Sanders, George, Chapman,
      Watkins, Wheeler, Carlson, Harper, Burke, Morrison, Jacobs, Lawson, Franklin, Lynch, Bishop, Carr, Austin,
      Gilbert, Jensen, Williamson, Montgomery, Harvey, Oliver, Howell, Dean, Hanson, Weber, Garrett, Sims, Burton,
      Fuller, McCoy, Welch, Schultz, Walters, Fields, Little, Fowler, Bowman, Davidson, May, Day, Schneider, Newman,
      Brewer, Lucas, Holland, Curtis, Douglas, Barrett, Hopkins, Keller, Stanley, Bates, Beck, Wade, Barker, Bowen,
      Byrd, Lowe, Chambers, Lambert, Fletcher, Watts, Hale, Rhodes, Craig, Lyons, Haynes, Miles, Warner, Bush, Thornton,
      Mann, Zimmerman, Erickson, McKinney, Page, Dawson, Joseph, Reeves, Klein, Baldwin, Moran, Love, Robbins, Ball,
      Griffith, Sharp, Ramsey, Hardy, Barber, Cross, Quinn, Mullins, Jennings, Fitzgerald, Cohen, Goodman, Maxwell,
      Manning, Sherman, Doyle, Potter, Newton, Todd, Blair, Webster, Hodges, Dennis, Paul, Hammond, Townsend, Wise,
      Francis, Goodwin, Norris, Caldwell, Rowe, Malone, Hubbard, Cannon, Stevenson, Walton, Sutton, Harmon, Wolfe, Wolf,
      Steele, Schwartz, Benson, Neal, Holt, Terry, Graves, Horton, Shelton, Gregory, Vaughn, Vaughan, Parks, Frazier,
      Norton, Pope, Moss, Strickland, Hampton, Glover, Chandler, Floyd, Hogan, Yates, Osborne, Brady, McGuire, Parsons,
      Pratt, Lloyd, Ballard, Drake, Marsh, French, Cummings, Bowers, Wilkins, Wilkinson, Davies, Owen, Rees, Pritchard,
      Morton, Booth, Hewitt, Saunders, Middleton, Nicholson, Thomson, Fraser, Cameron, Mackenzie, McKenzie, McLean,
      McLaughlin, McGrath, McMahon, McBride, McDaniel, McGee, O'Brien, O'Connor, O'Neill, O'Donnell, O'Reilly,
      O'Sullivan, Byrne, Brennan, Farrell, Nolan, Donovan, Duffy, Flynn, Casey, Connolly, Goldberg, Goldstein, Friedman,
      Kaplan, Shapiro, Levine, Levy, Katz, Rosenberg, Doe, Bloggs, Whitfield, Whitehead, Ashworth, Bradshaw, Chadwick,
      Dickinson, Hartley, Holloway, Kirby, Lindsey, Mercer, Prescott, Sinclair, Sutherland, Underwood, Wyatt, Abbott,
      Atkins, Baxter, Bradford, Briggs, Buchanan, Carson, Conway, Dalton, Eaton, Frost, Gibbs, Gill, Hancock,
      Harrington, Ingram, Kramer, Logan, Mathews, Nash, Patton, Swanson, Tyler, Wilcox, Yoder, Novak, Becker,
      Christensen, Leonard, Powers
  de:
    women: >-
      Ursula, Brigitte, Renate, Helga, Gisela, Sabine, Petra, Birgit, Heike, Susanne, Katrin, Anja, Stefanie, Katharina,
      Franziska, Johanna, Annika, Lena, Leonie, Wiebke, Ulrike, Silke, Svenja, Greta
    men: >-
      Wolfgang, Jürgen, Helmut, Dieter, Günter, Uwe, Klaus, Jörg, Bernd, Holger, Matthias, Stefan, Thorsten, Tobias,
      Florian, Sebastian, Lukas, Maximilian, Moritz, Jonas, Fabian, Andreas, Niklas, Johannes
    surnames: >-
      Schmidt, Meyer, Schulz, Hoffmann, Becker, Schröder, Neumann, Hartmann, Schmitz, Krüger, Lehmann, Schulze, Köhler,
      Herrmann, Schubert, Baumann, Lorenz, Böhm, Schumacher, Ziegler, Kuhn, Pohl, Bergmann, Dietrich
    more_women: >-
      Anna, Maria, Monika, Karin, Ingrid, Erika, Claudia, Christa, Elke, Martina, Angelika, Julia, Katja, Nadine,
      Melanie, Sandra, Daniela, Tanja, Kerstin, Manuela, Jana, Lea, Lara, Laura, Lisa, Hanna, Mia, Emilia, Lina, Marie,
      Sophie, Charlotte, Jutta, Ute, Bärbel, Hildegard, Gertrud, Waltraud, Inge, Dagmar, Beate, Bettina, Cornelia,
      Antje, Maike, Verena, Carina, Theresa, Frieda, Miriam, Sonja, Annette
    more_men: >-
      Hans, Peter, Michael, Thomas, Werner, Manfred, Horst, Gerhard, Karl, Heinz, Walter, Rainer, Ralf, Frank, Markus,
      Christian, Martin, Alexander, Christoph, Sven, Jens, Dirk, Lars, Jan, Tim, Felix, Paul, Leon, Finn, Elias,
      Philipp, Dominik, Benedikt, Georg, Friedrich, Wilhelm, Heinrich, Otto, Rolf, Volker, Norbert, Joachim, Ulrich,
      Carsten, Torsten, Björn, Axel, Lutz, Hannes, Jakob, Max, Franz, Josef
    more_surnames: >-
      Müller, Mueller, Schneider, Fischer, Weber, Wagner, Schäfer, Schaefer, Koch, Bauer, Richter, Klein, Wolf, Schwarz,
      Zimmermann, Braun, Hofmann, Lange, Schmitt, Werner, Krause, Meier, Maier, Mayer, Schmid, König, Walter, Huber,
      Kaiser, Fuchs, Peters, Lang, Scholz, Möller, Weiß, Weiss, Jung, Hahn, Vogel, Friedrich, Keller, Günther, Berger,
      Winkler, Roth, Beck, Franke, Albrecht, Schuster, Ludwig, Winter, Kraus, Krämer, Vogt, Stein, Jäger, Sommer, Groß,
      Seidel, Brandt, Haas, Schreiber, Graf, Schulte, Engel, Busch, Horn, Sauer, Pfeiffer, Voigt, Gruber, Steiner,
      Hofer, Schroeder, Krueger
  nl:
    women: >-
      Annemieke, Marijke, Anneke, Ineke, Wilma, Liesbeth, Marjolein, Saskia, Mirjam, Annelies, Marieke, Femke, Sanne,
      Lieke, Maaike, Nienke, Anouk, Marloes, Janneke, Hanneke, Willemijn, Jolanda, Fenna, Lonneke
    men: >-
      Hendrik, Gerrit, Willem, Cornelis, Kees, Henk, Pieter, Maarten, Jeroen, Sander, Wouter, Joost, Bram, Daan, Thijs,
      Ruben, Sjoerd, Matthijs, Niels, Gijs, Michiel, Joris, Jelle, Stijn
    surnames: >-
      Jansen, Janssen, Smit, Meijer, Hendriks, Dijkstra, Smits, Hoekstra, Vermeulen, Willems, Verhoeven, Postma,
      Kuipers, Veenstra, Huisman, Peeters, Scholten, Hermans, Timmermans, Gerritsen, Jonker, Verbeek, Boersma, Evers
    more_women: >-
      Anna, Maria, Johanna, Cornelia, Wilhelmina, Elisabeth, Emma, Julia, Sophie, Tess, Eva, Lisa, Fleur, Iris, Roos,
      Saar, Evi, Merel, Floor, Eline, Ilse, Inge, Esther, Linda, Monique, Ingrid, Yvonne, Petra, Els, Ans, Truus,
      Tineke, Mieke, Lies, Loes, Karin, Chantal, Daniëlle, Bianca, Marleen, Nathalie, Jantine, Suzanne, Mariska,
      Carlijn, Rianne, Karlijn, Veerle, Lotte
    more_men: >-
      Jan, Johannes, Piet, Dirk, Klaas, Jacobus, Adrianus, Hans, Peter, Paul, Mark, Erik, Bart, Bas, Tim, Tom, Lars,
      Sem, Luuk, Finn, Milan, Levi, Jesse, Lucas, Thomas, Koen, Teun, Sven, Rick, Niek, Jasper, Martijn, Dennis, Marcel,
      Ruud, Wim, Joop, Jaap, Geert, Frans, Arjan, Remco, Edwin, Rutger, Floris, Wessel, Tijn, Roel, Harm, Maurits
    more_surnames: >-
      Jong, Vries, Berg, Dijk, Bakker, Visser, Boer, Mulder, Groot, Bos, Vos, Peters, Leeuwen, Dekker, Brouwer, Wit,
      Graaf, Meer, Linden, Kok, Jacobs, Haan, Heuvel, Veen, Broek, Bruijn, Bruin, Heijden, Schouten, Beek, Vliet, Ven,
      Maas, Koster, Dam, Wal, Prins, Blom, Kramer, Kuiper, Hoek, Wijk, Martens, Sanders, Mol, Bosman, Wolters,
      Willemsen, Koning, Molenaar, Hofman, Claes, Maes, Mertens, Goossens, Wouters, Janssens, Smet, Hendrickx, Jonge,
      Kooistra, Zijlstra, Terpstra, Hoogendoorn, Verhagen, Driessen, Lammers, Groen, Bosch, Velde
  fr:
    women: >-
      Françoise, Monique, Martine, Sylvie, Nathalie, Isabelle, Véronique, Sandrine, Valérie, Céline, Aurélie, Émilie,
      Élodie, Mathilde, Manon, Chloé, Amélie, Juliette, Hélène, Delphine, Virginie, Margaux, Clémence, Geneviève
    men: >-
      François, Jacques, Alain, Philippe, Thierry, Didier, Christophe, Laurent, Stéphane, Sébastien, Julien, Guillaume,
      Mathieu, Antoine, Thibault, Benoît, Étienne, Baptiste, Grégoire, Arnaud, Rémi, Yves, Gilles, Aurélien
    surnames: >-
      Dubois, Durand, Lefebvre, Moreau, Fournier, Girard, Dupont, Rousseau, Gauthier, Perrin, Morel, Lefèvre, Dumont,
      Duval, Lemaire, Dufour, Blanchard, Guérin, Leroux, Lemoine, Gautier, Delacroix, Deschamps, Renaud
    more_women: >-
      Marie, Jeanne, Catherine, Anne, Christine, Jacqueline, Nicole, Sophie, Stéphanie, Julie, Caroline, Léa, Emma,
      Inès, Jade, Louise, Alice, Pauline, Marion, Laura, Charlotte, Lucie, Anaïs, Océane, Justine, Audrey, Laetitia,
      Mélanie, Cécile, Chantal, Colette, Brigitte, Corinne, Florence, Béatrice, Agnès, Odile, Josiane, Mireille,
      Danielle, Claire, Amandine, Coralie, Noémie, Maëlle, Solène, Éloïse, Adèle, Séverine
    more_men: >-
      Pierre, Michel, André, Louis, Bernard, Marcel, Daniel, Roger, Paul, Robert, Henri, Georges, Gérard, Patrick,
      Christian, Pascal, Éric, Frédéric, Olivier, Nicolas, Vincent, Thomas, Alexandre, Maxime, Romain, Quentin, Clément,
      Hugo, Lucas, Théo, Jules, Raphaël, Arthur, Gabriel, Mathis, Adrien, Florian, Cédric, Jérôme, Fabrice, Hervé,
      Serge, Luc, Marc, Loïc, Gaël, Damien, Bertrand
    more_surnames: >-
      Martin, Bernard, Thomas, Petit, Robert, Richard, Simon, Laurent, Michel, Leroy, Roux, David, Bertrand, Bonnet,
      Lambert, Fontaine, Vincent, Faure, André, Mercier, Blanc, Boyer, Garnier, Chevalier, Legrand, Robin, Clément,
      Morin, Nicolas, Henry, Roussel, Masson, Marchand, Denis, Noël, Meunier, Brun, Giraud, Joly, Rivière, Brunet,
      Gaillard, Barbier, Arnaud, Roche, Roy, Colin, Vidal, Caron, Picard, Fabre, Aubert, Bourgeois, Lacroix, Dupuis,
      Leclerc, Leclercq, Rolland, Benoit, Lecomte, Berger, Moulin, Fleury, Tremblay, Gagnon, Bouchard, Pelletier,
      Lavoie, Leblanc, Charpentier
  it:
    women: >-
      Giuseppina, Giovanna, Francesca, Chiara, Giulia, Alessandra, Federica, Ilaria, Elisabetta, Antonella, Paola,
      Raffaella, Donatella, Graziella, Rossella, Simonetta, Eleonora, Alessia, Giorgia, Arianna, Ludovica, Cinzia,
      Patrizia, Caterina
    men: >-
      Giuseppe, Giovanni, Francesco, Salvatore, Luigi, Vincenzo, Pietro, Domenico, Paolo, Stefano, Alessandro, Matteo,
      Lorenzo, Davide, Riccardo, Federico, Massimo, Maurizio, Fabrizio, Gianluca, Giacomo, Tommaso, Edoardo, Filippo
    surnames: >-
      Rossi, Esposito, Bianchi, Ricci, Giordano, Rizzo, Lombardi, Moretti, Morelli, Santoro, Mariani, Rinaldi, Caruso,
      Mancini, Martinelli, Lombardo, Coppola, Marchetti, Parisi, Ferraro, Fabbri, Cattaneo, Benedetti, Bernardi
    more_women: >-
      Maria, Anna, Rosa, Angela, Teresa, Lucia, Carmela, Antonietta, Carla, Elena, Concetta, Rita, Margherita, Franca,
      Laura, Sara, Valentina, Martina, Silvia, Elisa, Daniela, Cristina, Roberta, Stefania, Simona, Monica, Barbara,
      Manuela, Claudia, Sofia, Aurora, Ginevra, Beatrice, Alice, Greta, Gaia, Giada, Noemi, Serena, Valeria, Veronica,
      Michela, Emanuela, Loredana, Tiziana, Ornella, Luisa, Benedetta, Camilla, Letizia
    more_men: >-
      Antonio, Mario, Angelo, Carlo, Franco, Bruno, Giorgio, Aldo, Sergio, Luciano, Marco, Luca, Roberto, Alberto,
      Claudio, Fabio, Enrico, Leonardo, Mattia, Emanuele, Raffaele, Daniele, Nicolò, Niccolò, Gianni, Gianfranco,
      Giancarlo, Pasquale, Gennaro, Gaetano, Vittorio, Umberto, Guido, Renato, Dario, Diego, Alessio, Cristiano,
      Massimiliano, Michelangelo, Enzo, Ettore, Giulio, Jacopo, Piero, Sandro, Silvio, Valerio, Cesare, Mauro
    more_surnames: >-
      Russo, Ferrari, Romano, Colombo, Marino, Greco, Bruno, Gallo, Conti, Luca, Costa, Fontana, Ferrara, Galli, Leone,
      Longo, Gentile, Serra, Santis, D'Angelo, Conte, Villa, Ferri, Bianco, Marini, Grasso, Valentini, Messina, Sala,
      Angelis, Gatti, Palumbo, Sanna, Farina, Rizzi, Monti, Amato, Silvestri, Mazza, Testa, Grassi, Pellegrino, Carbone,
      Giuliani, Barone, Rossetti, Caputo, Montanari, Guerra, Palmieri, Martino, Fiore, Ferretti, Bellini, Basile, Riva,
      Donati, Piras, Vitali, Battaglia, Sartori, Neri, Costantini, Milani, Pagano, Ruggiero, Martini, Vitale,
      Pellegrini, Barbieri
  es:
    women: >-
      Carmen, Josefa, Mireia, Nuria, Raquel, Marta, Lucía, Cristina, Beatriz, Silvia, Begoña, Ainhoa, Noelia, Lorena,
      Susana, Yolanda, Inés, Paula, Elena, Maite, Arantxa, Nerea, Esther, Natalia
    men: >-
      Antonio, Manuel, Javier, Francisco, Alejandro, Sergio, Pablo, Álvaro, Jorge, Alberto, Fernando, Ignacio, Íñigo,
      Jordi, Iker, Gonzalo, Joaquín, Enrique, Rafael, Adrián, Rubén, Andrés, Vicente, Ramón
    surnames: >-
      García, Fernández, González, Rodríguez, López, Martínez, Sánchez, Pérez, Gómez, Jiménez, Ruiz, Hernández, Díaz,
      Álvarez, Muñoz, Alonso, Gutiérrez, Domínguez, Vázquez, Sanz, Núñez, Ortega, Ibáñez, Sáez
    more_women: >-
      María, Ana, Isabel, Dolores, Pilar, Teresa, Rosa, Laura, Antonia, Francisca, Mercedes, Concepción, Inmaculada,
      Encarnación, Rocío, Sara, Irene, Patricia, Alba, Julia, Claudia, Sofía, Martina, Carla, Eva, Mónica, Sonia,
      Sandra, Marina, Ángela, Amparo, Nieves, Soledad, Victoria, Alicia, Olga, Celia, Ainara, Laia, Aitana, Leire,
      Belén, Blanca, Lola, Paloma, Almudena, Macarena, Remedios, Asunción, Montserrat
    more_men: >-
      José, Juan, David, Daniel, Carlos, Jesús, Miguel, Pedro, Ángel, Luis, Diego, Raúl, Iván, Óscar, Santiago, Eduardo,
      Víctor, Roberto, Jaime, Mario, Marcos, Hugo, Alfonso, Salvador, Ricardo, Emilio, Guillermo, Julián, Tomás,
      Agustín, Nicolás, Félix, Borja, Aitor, Unai, Xavier, Josep, Marc, Pau, Oriol, Iñaki, Mikel, Paco, Pepe, Nacho,
      Rodrigo, Mateo, Gregorio, Sebastián, Domingo
    more_surnames: >-
      Martín, Moreno, Romero, Navarro, Torres, Ramos, Gil, Ramírez, Serrano, Blanco, Molina, Morales, Suárez, Delgado,
      Castro, Ortiz, Rubio, Marín, Iglesias, Medina, Garrido, Cortés, Castillo, Santos, Lozano, Guerrero, Cano, Prieto,
      Méndez, Cruz, Calvo, Gallego, Vidal, León, Márquez, Herrera, Peña, Flores, Cabrera, Campos, Vega, Fuentes,
      Carrasco, Diez, Caballero, Reyes, Nieto, Aguilar, Pascual, Santana, Herrero, Lorenzo, Montero, Hidalgo, Giménez,
      Ferrer, Durán, Benítez, Mora, Arias, Carmona, Crespo, Román, Soto, Velasco, Soler, Esteban, Puig, Echeverría,
      Etxeberria
  pt:
    women: >-
      Fernanda, Juliana, Mariana, Beatriz, Joana, Catarina, Inês, Luciana, Adriana, Larissa, Letícia, Thaís, Rafaela,
      Bruna, Filipa, Leonor, Matilde, Mafalda, Francisca, Teresa, Cláudia, Márcia, Camila, Raimunda
    men: >-
      João, Pedro, Tiago, Gonçalo, Rui, Nuno, Duarte, Afonso, Guilherme, Thiago, Matheus, Vinícius, Murilo, Gustavo,
      Rodrigo, Marcelo, Paulo, Joaquim, Sebastião, Henrique, Diogo, Renato, Fábio, Raimundo
    surnames: >-
      Silva, Oliveira, Souza, Rodrigues, Ferreira, Alves, Pereira, Gomes, Ribeiro, Carvalho, Almeida, Lopes, Soares,
      Fernandes, Vieira, Barbosa, Gonçalves, Mendes, Nunes, Teixeira, Moreira, Cardoso, Marques, Magalhães
    more_women: >-
      Maria, Ana, Antônia, Patrícia, Aline, Sandra, Amanda, Jéssica, Júlia, Vanessa, Gabriela, Vitória, Carolina,
      Margarida, Rita, Sofia, Marta, Sara, Isabel, Helena, Conceição, Fátima, Graça, Lurdes, Manuela, Paula, Carla,
      Susana, Sónia, Sônia, Raquel, Daniela, Débora, Priscila, Renata, Tatiane, Cristiane, Eliane, Rosângela, Luana,
      Isabela, Giovana, Luiza, Lívia, Madalena, Benedita, Aparecida, Terezinha, Vera, Lúcia
    more_men: >-
      José, António, Antônio, Francisco, Carlos, Lucas, Luiz, Luís, Marcos, Gabriel, Rafael, Daniel, Bruno, Eduardo,
      Felipe, Filipe, Manuel, Manoel, Mateus, André, Fernando, Leonardo, Leandro, Ricardo, Miguel, Jorge, Vítor, Sérgio,
      Márcio, Edson, Anderson, Wellington, Heitor, Davi, Bernardo, Artur, Martim, Tomás, Vasco, Simão, Lourenço, Hélder,
      Rogério, Geraldo, Otávio, Maurício, Flávio, Cristiano, Wagner, Caio
    more_surnames: >-
      Santos, Sousa, Lima, Costa, Martins, Rocha, Dias, Nascimento, Andrade, Machado, Freitas, Ramos, Santana, Araújo,
      Melo, Castro, Pinto, Correia, Corrêa, Cavalcanti, Cavalcante, Monteiro, Moura, Campos, Batista, Barros, Borges,
      Medeiros, Moraes, Morais, Azevedo, Cunha, Coelho, Pires, Reis, Fonseca, Tavares, Simões, Antunes, Matos, Neves,
      Pinheiro, Henriques, Figueiredo, Guimarães, Nogueira, Miranda, Bezerra, Brito, Sampaio, Xavier, Faria, Esteves,
      Baptista, Amaral, Macedo, Leite, Maia, Queiroz, Rezende, Siqueira, Vasconcelos, Pacheco, Peixoto, Abreu, Loureiro,
      Domingues, Valente, Mota, Farias
  black:
    women: >-
      Lakisha, Latoya, Tanisha, Keisha, Tamika, Latonya, Shanice, Latasha, Shaniqua, Lashonda, Tameka, Aaliyah, Imani,
      Shameka, Lakeisha, Towanda, Lawanda, Tyra, Zaria, Janiya, Aniyah, Shanika, Kenisha, Latrice
    men: >-
      Jamal, DeShawn, Tyrone, Darnell, Jermaine, Tremaine, Jamarcus, Tyrell, DeAndre, Lamar, Rasheed, Tyrese, Jalen,
      Demetrius, Terrell, Tavon, DaQuan, Lamont, Keyshawn, Antwan, Deonte, Javon, Cleophus, Davonte
    surnames: >-
      Washington, Jefferson, Pinckney, Robinson, Williams, Jones, Mosley, Gaines, Dorsey, Merriweather, Gadsden, McCray,
      Alston, Bolden, Hairston, Muldrow, Pettway, Broadnax, Witherspoon, Tolbert, Toliver, Crenshaw, Stallworth,
      Singletary
    more_women: >-
      Ebony, Precious, Diamond, Kenya, Nia, Deja, Jada, Kiara, Tiara, Tierra, Asia, Essence, Destiny, Raven, Monique,
      Chantelle, Shonda, Shawna, Tasha, Latisha, Latanya, Lakesha, Lakeshia, Lashawn, Lashanda, Latosha, Latricia,
      Ladonna, Lakendra, Lakiesha, Keshia, Kesha, Kenyatta, Kamesha, Kanisha, Keyana, Kiana, Kierra, Tamia, Tamera,
      Tomika, Tawana, Tawanda, Tyesha, Tyisha, Takisha, Tenisha, Shaquita, Shaquana, Shanelle, Shanita, Shante, Shantel,
      Sharonda, Shavon, Shavonne, Shamika, Sheniqua, Jalisa, Janelle, Jamiya, Jaliyah, Nakia, Niesha, Nevaeh, Aiyana,
      Ayanna, Amiyah, Saniya, Zuri, Denisha, Desiree, Odessa, Earline, Ernestine, Tanesha, Taniyah
    more_men: >-
      Marquis, Malik, Darius, Kareem, Hakim, Jamar, Jamaal, Jamel, Jamir, Jaquan, Jaylen, Jaylon, Jerome, Jerrell,
      Javonte, Jabari, Demarcus, Demario, Demond, Deon, Deion, Denzel, Devonte, Dontae, Donte, Darrius, Darryl, Daryl,
      Dashawn, Deangelo, Dequan, Davon, Dwayne, Cedric, Cornell, Cleveland, Tyree, Tyrique, Tyshawn, Tyron, Terrance,
      Terrence, Tremayne, Trevon, Trayvon, Tevin, Torrance, Kendrick, Keon, Kenyon, Kobe, Kadeem, Lebron, Lamarr,
      Ladarius, Latrell, Marquise, Marquez, Montel, Quincy, Quinton, Rashad, Rashawn, Raheem, Roosevelt, Reggie,
      Shaquille, Antoine, Alphonso, Isaiah, Zion, Leroy
    more_surnames: >-
      Banks, Booker, Battle, Freeman, Joseph, Charles, Pierre, Baptiste, Rivers, Mack, Singleton, Bellamy, Beasley,
      Blount, Boykin, Bynum, Burrell, Calloway, Chisholm, Coles, Cooks, Crump, Dukes, Dupree, Epps, Faison, Fluellen,
      Gaither, Gholston, Gilliam, Gladney, Goins, Grier, Hardaway, Heyward, Hinton, Holliday, Ivory, Jeter, Lipscomb,
      Lockett, Lyles, McNeil, McClendon, McFadden, McNair, McCullough, Mims, Mobley, Moten, Nesbitt, Pickens,
      Poindexter, Pugh, Randle, Randolph, Redd, Roundtree, Ruffin, Samuels, Sapp, Scales, Shabazz, Spann, Spivey,
      Staten, Stokes, Tate, Tillman, Toussaint, Weathers, Wiggins, Winfield, Winston, Womack, Woodard, Woodson, Jackson,
      Pinkney, Mayweather, Smalls
  hispanic:
    women: >-
      Juanita, Yesenia, Marisol, Araceli, Maribel, Xiomara, Ximena, Alejandra, Graciela, Maritza, Yaritza, Yadira,
      Mayra, Rosalba, Leticia, Guillermina, Migdalia, Itzel, Yareli, Dayanara, Lupita, Anayeli, Griselda, Marisela
    men: >-
      José, Juan, Carlos, Luis, Miguel, Jorge, Alejandro, Guillermo, Rigoberto, Humberto, Efraín, Gilberto, Ernesto,
      Armando, Gerardo, Arturo, Heriberto, Osvaldo, Ramiro, Rogelio, Eduardo, Mauricio, Esteban, Joaquín
    surnames: >-
      Hernández, Rodríguez, García, Martínez, González, López, Ramírez, Pérez, Sánchez, Gutiérrez, Chávez, Vásquez,
      Villarreal, Jiménez, Álvarez, Guzmán, Ortiz, Velázquez, Contreras, Maldonado, Espinoza, Salazar, Cervantes,
      Alvarado
    more_women: >-
      María, Ana, Rosa, Carmen, Gabriela, Adriana, Verónica, Claudia, Daniela, Valeria, Valentina, Camila, Sofía,
      Isabella, Mariana, Fernanda, Lucía, Luz, Esperanza, Blanca, Norma, Gloria, Alma, Dulce, Esmeralda, Perla, Rocío,
      Beatriz, Margarita, Josefina, Juana, Catalina, Consuelo, Socorro, Lourdes, Milagros, Yolanda, Liliana, Lorena,
      Elvira, Irma, Imelda, Hilda, Noemí, Mireya, Nayeli, Yazmín, Jimena, Citlali, Xochitl, Lizbeth, Lisette, Yvette,
      Ivelisse, Nilda, Zoraida, Damaris, Yamilet, Yuliana, Marisa, Maricela, Estela, Estrella, Paola, Karla, Karina,
      Viviana, Alondra, Paulina, Rosalinda
    more_men: >-
      Jesús, Francisco, Antonio, Manuel, Pedro, Rafael, Roberto, Ricardo, Fernando, Javier, Raúl, Héctor, Sergio,
      Alberto, Mario, Óscar, Rubén, Ramón, Julio, César, Enrique, Alfredo, Salvador, Jaime, Andrés, Diego, Santiago,
      Mateo, Sebastián, Emiliano, Ángel, Felipe, Pablo, Gustavo, Rodolfo, Rolando, Reynaldo, Orlando, Octavio, Noé,
      Moisés, Marcos, Lorenzo, Leonel, Ismael, Isidro, Ignacio, Horacio, Gonzalo, Genaro, Federico, Ezequiel, Everardo,
      Eliseo, Edgardo, Cristóbal, Cristian, Benito, Aurelio, Agustín, Adolfo, Adán, Abel, Wilfredo, Wilmer, Ulises,
      Santos, Yandel, Josué, Eusebio
    more_surnames: >-
      Rivera, Torres, Flores, Gómez, Díaz, Reyes, Cruz, Morales, Ramos, Ruiz, Castillo, Moreno, Romero, Herrera, Medina,
      Aguilar, Garza, Castro, Vargas, Fernández, Méndez, Muñoz, Soto, Delgado, Peña, Ríos, Sandoval, Guerrero, Ortega,
      Estrada, Núñez, Vega, Vázquez, Santiago, Domínguez, Figueroa, Acosta, Márquez, Padilla, Rojas, Luna, Juárez,
      Mejía, Cabrera, Campos, Ayala, Carrillo, Fuentes, Miranda, Navarro, Robles, Solís, Lara, Pacheco, Aguirre, Ochoa,
      Cárdenas, Rosales, Deleón, Valdez, Trujillo, Salinas, Serrano, Ibarra, Velásquez, Montoya, Zamora, Treviño,
      Cortez, Gonzales, Camacho, Orozco, Rosario, Colón, Quiñones, Zúñiga, Macías, Valenzuela, Escobar, Mendoza
  east_asian:
    women: >-
      Xiuying, Meiling, Xiaoling, Guiying, Xiulan, Yuting, Xinyi, Huifang, Lijuan, Xiaomei, Shufen, Yanling, Meifeng,
      Xiaoyan, Jingyi, Lifang, Yulan, Xuemei, Shuting, Qianqian, Tingting, Meihua, Huimin, Ruoxi
    men: >-
      Jianguo, Zhiqiang, Weiming, Jianjun, Haoran, Junjie, Guoqiang, Zhiwei, Yongjun, Wenbo, Xiaogang, Jianfeng,
      Zhigang, Haitao, Weidong, Yifeng, Zhiyong, Guohua, Jiahao, Minghao, Dawei, Zhihao, Xiaolong, Yunpeng
    surnames: >-
      Wang, Zhang, Liu, Chen, Yang, Huang, Zhao, Wu, Zhou, Xu, Zhu, Guo, Lin, Luo, Zheng, Liang, Xie, Liao, Feng, Deng,
      Cao, Zeng, Xiao, Jiang
    more_women: >-
      Mei, Ling, Xiu, Fang, Lan, Hui, Ying, Xia, Lili, Lina, Yanyan, Xiaohong, Jiayi, Yoko, Keiko, Akiko, Naoko, Tomoko,
      Yumiko, Kumiko, Sachiko, Hiroko, Kyoko, Yuko, Mayumi, Megumi, Ayumi, Haruka, Sakura, Misaki, Yui, Aiko, Emi,
      Asuka, Ayaka, Nanami, Miho, Kaori, Jiyoung, Minji, Soojin, Sujin, Eunji, Eunjung, Hyejin, Jiyeon, Seoyeon,
      Mikyung, Sunhee, Younghee, Yuna, Jieun, Sooyoung, Nayeon, Eunyoung, Soyeon, Ji-young, Min-ji, Seo-yeon, Eun-ji,
      Linh, Huong, Thuy, Trang, Hoa, Ngoc, Thao, Phuong, Hanh, Nhung, Tuyet, Thi, Quynh, Diem
    more_men: >-
      Ming, Jian, Qiang, Tao, Lei, Peng, Hao, Gang, Feng, Yong, Bo, Dong, Chao, Cheng, Zhong, Hiroshi, Takashi, Kenji,
      Takeshi, Satoshi, Kazuo, Taro, Ichiro, Daisuke, Takuya, Kenta, Shota, Haruto, Yuto, Ryota, Naoki, Hideki, Koji,
      Masato, Kazuki, Yusuke, Tatsuya, Toshio, Akio, Minjun, Minho, Jihoon, Sungmin, Donghyun, Junho, Hyunwoo, Seojun,
      Sangwoo, Youngho, Jaehyun, Joon, Sungho, Taehyung, Jinwoo, Min-jun, Ji-hoon, Dong-hyun, Sung-ho, Hyun-woo, Tuan,
      Hung, Duc, Quang, Huy, Dung, Cuong, Thang, Trung, Hieu, Khoa, Phuc, Dat, Vinh, Nam
    more_surnames: >-
      Li, Lee, Kim, Park, Choi, Jung, Jeong, Kang, Cho, Yoon, Jang, Lim, Han, Shin, Seo, Kwon, Hwang, Ahn, Yoo, Hong,
      Song, Nguyen, Tran, Le, Pham, Hoang, Huynh, Phan, Vu, Vo, Dang, Bui, Ngo, Duong, Truong, Dinh, Sato, Suzuki,
      Takahashi, Tanaka, Watanabe, Ito, Yamamoto, Nakamura, Kobayashi, Kato, Yoshida, Yamada, Sasaki, Yamaguchi,
      Matsumoto, Inoue, Kimura, Hayashi, Shimizu, Mori, Wong, Chan, Cheung, Leung, Lau, Chow, Ng, Tan, Chang, Cheng,
      Chiu, Tsai, Hsu, Ho, Sun, Ma, Hu, Gao, Peng, Yu, Lu, Wei, Shen, Cai, Pan, Yuan, Tang
  south_asian:
    women: >-
      Priya, Anjali, Pooja, Deepika, Sunita, Kavita, Lakshmi, Divya, Neha, Shreya, Ananya, Aishwarya, Meenakshi, Rekha,
      Swati, Radhika, Sangeeta, Nandini, Aditi, Shalini, Geeta, Sneha, Usha, Ishita
    men: >-
      Rajesh, Rahul, Amit, Sanjay, Suresh, Vikram, Arjun, Rohit, Ramesh, Anil, Sunil, Deepak, Ashok, Aditya, Karthik,
      Nikhil, Abhishek, Venkatesh, Pranav, Siddharth, Manoj, Gaurav, Aarav, Vivek
    surnames: >-
      Patel, Sharma, Gupta, Mehta, Desai, Joshi, Iyer, Reddy, Agarwal, Chatterjee, Banerjee, Mukherjee, Verma, Kapoor,
      Malhotra, Kulkarni, Nair, Menon, Krishnan, Chopra, Mishra, Srinivasan, Trivedi, Deshpande
    more_women: >-
      Asha, Anita, Anju, Anushka, Aarti, Archana, Bhavna, Chitra, Deepa, Diya, Gayatri, Hema, Indira, Isha, Jaya, Jyoti,
      Kajal, Kalpana, Kamala, Kavya, Komal, Lata, Madhuri, Mamta, Manisha, Meena, Meera, Megha, Namrata, Neelam, Nidhi,
      Nisha, Padma, Pallavi, Parvati, Payal, Poonam, Preeti, Priyanka, Rachana, Radha, Rani, Rashmi, Ritu, Riya, Roshni,
      Rupa, Saanvi, Sakshi, Sapna, Sarita, Seema, Shilpa, Shruti, Shweta, Smita, Sonali, Sudha, Sushma, Tanvi, Uma,
      Vandana, Varsha, Vidya, Nusrat, Shabnam, Farzana, Tahmina, Rubina, Nasreen
    more_men: >-
      Raj, Ravi, Ajay, Vijay, Akash, Akshay, Alok, Anand, Ankit, Anirudh, Arun, Arvind, Ashish, Ashwin, Balaji, Bharat,
      Chetan, Dev, Dhruv, Dinesh, Ganesh, Girish, Gopal, Hari, Harish, Harsh, Hemant, Ishaan, Jatin, Karan, Kunal,
      Mahesh, Manish, Mohan, Mukesh, Naveen, Neeraj, Nitin, Pankaj, Pradeep, Prakash, Prashant, Praveen, Raghav, Rajiv,
      Rakesh, Rohan, Sachin, Sandeep, Santosh, Satish, Saurabh, Shiv, Srinivas, Sumit, Tarun, Uday, Varun, Vikas, Vinay,
      Vinod, Vishal, Yash, Imran, Asif, Arif, Tanvir, Shahid, Waqar, Nuwan
    more_surnames: >-
      Singh, Kumar, Kaur, Shah, Khan, Rao, Das, Devi, Jain, Yadav, Pandey, Tiwari, Dubey, Shukla, Saxena, Srivastava,
      Sinha, Thakur, Chauhan, Chaudhary, Chowdhury, Choudhury, Bhatt, Bhat, Bhatia, Bose, Ghosh, Sen, Dutta, Roy,
      Sarkar, Bhattacharya, Chakraborty, Pillai, Naidu, Shetty, Hegde, Subramanian, Raman, Venkataraman, Ramakrishnan,
      Natarajan, Sundaram, Iyengar, Patil, Jadhav, Pawar, Deshmukh, Gandhi, Parekh, Modi, Arora, Khanna, Sethi, Anand,
      Bansal, Goyal, Mittal, Aggarwal, Sandhu, Sidhu, Dhillon, Grewal, Gill, Malik, Qureshi, Siddiqui, Sheikh, Akhtar,
      Iqbal, Butt, Hossain, Uddin, Begum, Rahman, Perera, Jayasuriya, Shrestha, Thapa, Gurung
  arab:
    women: >-
      Khadija, Aisha, Latifa, Maryam, Layla, Zainab, Samira, Amira, Huda, Rania, Nawal, Hanan, Dalal, Rasha, Salwa,
      Souad, Najwa, Ghada, Marwa, Bushra, Lubna, Sumaya, Reem, Basma
    men: >-
      Mohammed, Ahmed, Mahmoud, Khaled, Youssef, Tariq, Abdullah, Hussein, Walid, Bilal, Hamza, Faisal, Samir, Nabil,
      Ziad, Marwan, Bassam, Hisham, Wael, Ayman, Abdulrahman, Fadi, Majid, Adnan
    surnames: >-
      Haddad, Khalil, Mansour, Nasser, Saleh, Hamdan, Abbas, Khoury, Darwish, Suleiman, Awad, Najjar, Qasim, Sabbagh,
      Farouk, Hijazi, Shaheen, Barakat, Masri, Alharbi, Alqahtani, Hamid, Jaber, Zaidan
    more_women: >-
      Fatima, Fatimah, Mariam, Leila, Laila, Noura, Nora, Nadia, Yasmin, Yasmine, Yasmeen, Amina, Aminah, Amal, Aya,
      Dalia, Dina, Farah, Farida, Hiba, Heba, Iman, Jamila, Karima, Lina, Lamia, Maha, Malak, Manal, Mona, Muna, Nada,
      Naima, Nadine, Nahla, Noha, Rana, Rima, Ruqayya, Sahar, Safiya, Samar, Sana, Sawsan, Shaima, Siham, Soumaya, Wafa,
      Yara, Zahra, Zeina, Zeinab, Abeer, Afaf, Ahlam, Alia, Dounia, Fadwa, Ghadeer, Hafsa, Halima, Houda, Ibtisam, Inas,
      Khawla, Malika, Nesrine, Asma, Salma, Hala, Zeinab
    more_men: >-
      Muhammad, Mohamed, Mohammad, Ahmad, Ali, Omar, Umar, Hassan, Hasan, Ibrahim, Mustafa, Mostafa, Khalid, Yusuf,
      Yousef, Tarek, Karim, Kareem, Amir, Amr, Anas, Anwar, Ashraf, Adel, Akram, Ammar, Aziz, Abdul, Abdel, Abdelaziz,
      Abdulaziz, Abdallah, Badr, Bashir, Driss, Fahad, Farid, Fouad, Ghassan, Habib, Hani, Hatem, Hazem, Hossam, Idris,
      Imad, Ismail, Issam, Jalal, Jamil, Kamal, Mazen, Mehdi, Mounir, Nader, Naji, Osama, Othman, Rachid, Rami, Rashid,
      Riad, Saad, Saeed, Salah, Salim, Sami, Sherif, Tamer, Yahya, Yassine, Yasser, Zakaria
    more_surnames: >-
      Ali, Ahmed, Ahmad, Hassan, Hussein, Hussain, Mohamed, Mohammed, Ibrahim, Mahmoud, Abdullah, Abdallah, Omar, Osman,
      Mustafa, Youssef, Ismail, Salem, Saeed, Sayed, Elsayed, Aziz, Amin, Karim, Hamad, Hammad, Hamdi, Habib, Hakim,
      Harb, Hashem, Issa, Kassem, Khatib, Khalifa, Maalouf, Mahdi, Nassar, Odeh, Othman, Rahal, Ramadan, Rashid, Saad,
      Sabri, Saliba, Salman, Shami, Sharif, Sultan, Taha, Yassin, Younis, Zaki, Zayed, Fawzi, Ghanem, Hamza, Halabi,
      Bakr, Benali, Bensaid, Bouazizi, Belkacem, Bennani, Alaoui, Idrissi, Amrani, Haddadi, Cherif, Mansouri, Trabelsi,
      Tahiri, Alghamdi, Alotaibi, Alshehri, Al-Farsi, Al-Sayed, Al-Hassan, El-Masry
  turkish:
    women: >-
      Ayşe, Emine, Hatice, Zeynep, Elif, Meryem, Özlem, Merve, Esra, Büşra, Kübra, Hülya, Gülsüm, Tuğba, Sibel, Selin,
      Şerife, Zehra, Aysel, Nurcan, Hacer, Şeyma, Aylin, Ecrin
    men: >-
      Mehmet, Ahmet, Hüseyin, Murat, Emre, Burak, Serkan, Hakan, Erkan, Gökhan, Süleyman, Halil, Kemal, Orhan, Recep,
      Mert, Oğuz, Selçuk, Tolga, Furkan, Cem, Kaan, Bülent, Erhan
    surnames: >-
      Yılmaz, Öztürk, Özdemir, Yıldırım, Çetin, Özkan, Şimşek, Korkmaz, Karaca, Aksoy, Yalçın, Özcan, Akyol, Bozkurt,
      Karataş, Demirci, Çakır, Akgün, Özer, Altıntaş, Demirel, Akbulut, Karabulut, Öztekin
    more_women: >-
      Fatma, Hanife, Sevim, Sevgi, Songül, Yasemin, Leyla, Gül, Gülay, Gülşen, Filiz, Fadime, Havva, Rabia, Melek,
      Meltem, Nur, Nuray, Nurten, Pınar, Seda, Sema, Semra, Serpil, Tülay, Ümmü, Yeliz, Aslı, Ayla, Aynur, Ayten, Banu,
      Berna, Burcu, Canan, Ceren, Çiğdem, Damla, Defne, Dilara, Dilek, Duygu, Ece, Eda, Gamze, Gizem, İrem, Özge, Ebru
    more_men: >-
      Mustafa, Ali, Hasan, İbrahim, İsmail, Osman, Yusuf, Ömer, Ramazan, Abdurrahman, Adem, Alper, Arda, Aydın, Barış,
      Batuhan, Berk, Berat, Can, Caner, Cengiz, Cihan, Emir, Enes, Engin, Ercan, Erdal, Eren, Ersin, Ferhat, Halit,
      İlhan, Kadir, Kerem, Levent, Mesut, Metin, Muhammet, Onur, Ozan, Salih, Sedat, Serdar, Sinan, Şükrü, Tuncay, Uğur,
      Volkan, Yasin, Fatih
    more_surnames: >-
      Kaya, Demir, Şahin, Çelik, Yıldız, Aydın, Arslan, Aslan, Doğan, Kılıç, Kara, Koç, Kurt, Polat, Erdoğan, Güneş,
      Güler, Şen, Acar, Aktaş, Avcı, Ateş, Bulut, Keskin, Ünal, Turan, Gül, Işık, Kaplan, Sarı, Tekin, Taş, Köse,
      Yüksel, Yavuz, Coşkun, Güven, Aydoğan, Bayram, Başaran, Bilgin, Ceylan, Çakmak, Çiftçi, Dönmez, Duman, Durmaz,
      Ekinci, Erdem, Ergün, Eroğlu, Gündüz, Güngör, Kahraman, Karakaya, Karaman, Kartal, Kocaman, Mutlu, Özçelik,
      Sönmez, Şeker, Toprak, Tunç, Türk, Uçar, Uysal, Uzun, Yaman, Yücel
  african:
    women: >-
      Ngozi, Adaeze, Chiamaka, Nkechi, Funmilayo, Folake, Yetunde, Adaora, Ifeoma, Nneka, Amaka, Bukola, Titilayo,
      Omolara, Ronke, Chioma, Obiageli, Morenike, Ijeoma, Folasade, Nkiruka, Adanna, Modupe, Yewande
    men: >-
      Chukwuemeka, Emeka, Chinedu, Obinna, Babatunde, Olumide, Adewale, Ikechukwu, Nnamdi, Olusegun, Tunde, Kayode,
      Chukwudi, Ifeanyi, Femi, Adebayo, Gbenga, Rotimi, Kunle, Ugochukwu, Akinwale, Okechukwu, Olalekan, Chijioke
    surnames: >-
      Okafor, Okonkwo, Adeyemi, Okeke, Nwosu, Ogunleye, Afolabi, Balogun, Okoro, Nwachukwu, Adeleke, Oyelaran, Olaniyan,
      Akinyemi, Obasi, Ogundipe, Adesina, Nwankwo, Okoye, Oladipo, Anyanwu, Ajayi, Ogunbanjo, Onuoha
    more_women: >-
      Abena, Akosua, Ama, Adwoa, Afua, Akua, Yaa, Efua, Esi, Aminata, Fatoumata, Mariama, Awa, Adjoa, Aissatou, Binta,
      Fatou, Kadiatou, Ndeye, Oumou, Wanjiru, Wanjiku, Njeri, Wambui, Akinyi, Achieng, Atieno, Nyambura, Wangari,
      Makena, Zawadi, Neema, Rehema, Nakato, Tigist, Meseret, Hiwot, Almaz, Selamawit, Hodan, Ifrah, Sagal, Hauwa,
      Hadiza, Bisi, Funke, Kemi, Sade, Chinyere, Chidinma, Thandiwe, Nomvula
    more_men: >-
      Kwame, Kofi, Kwabena, Kwaku, Kwasi, Kojo, Yaw, Kwadwo, Mamadou, Ousmane, Moussa, Amadou, Ibrahima, Abdoulaye,
      Cheikh, Sekou, Souleymane, Boubacar, Modou, Lamine, Kamau, Mwangi, Otieno, Odhiambo, Kipchoge, Njoroge, Juma,
      Baraka, Kiprono, Ochieng, Abebe, Tesfaye, Dawit, Haile, Yonas, Tewodros, Bekele, Abdi, Abdirahman, Musa, Aliyu,
      Abubakar, Sani, Segun, Wale, Chike, Ikenna, Sipho, Thabo
    more_surnames: >-
      Eze, Obi, Okorie, Chukwu, Igwe, Nwafor, Okpara, Adebayo, Adewale, Adeyinka, Ojo, Oni, Bello, Abubakar, Lawal,
      Danjuma, Okon, Etim, Mensah, Owusu, Boateng, Asante, Osei, Appiah, Agyemang, Addo, Acheampong, Amoah, Ansah,
      Darko, Diallo, Traoré, Diop, Ndiaye, Sow, Camara, Keita, Koné, Touré, Coulibaly, Cissé, Diarra, Sesay, Kamara,
      Koroma, Conteh, Jallow, Kouassi, Mwangi, Kamau, Otieno, Odhiambo, Njoroge, Kariuki, Ochieng, Kiplagat, Mutua,
      Omondi, Okello, Mugisha, Tesfaye, Bekele, Tadesse, Abebe, Haile, Girma, Warsame, Abdi, Dlamini, Ndlovu, Moyo,
      Banda
  east_european:
    women: >-
      Agnieszka, Katarzyna, Małgorzata, Krystyna, Elżbieta, Grażyna, Jadwiga, Danuta, Bożena, Jolanta, Iwona, Dorota,
      Zofia, Justyna, Weronika, Zuzanna, Wiktoria, Patrycja, Urszula, Ewelina, Halina, Kinga, Aleksandra, Oliwia
    men: >-
      Krzysztof, Andrzej, Piotr, Tomasz, Paweł, Marcin, Grzegorz, Wojciech, Stanisław, Tadeusz, Jerzy, Zbigniew,
      Mariusz, Dariusz, Łukasz, Mateusz, Maciej, Bartosz, Kacper, Szymon, Jacek, Ryszard, Przemysław, Jakub
    surnames: >-
      Nowak, Wójcik, Kowalczyk, Woźniak, Kaczmarek, Mazur, Krawczyk, Pawlak, Michalak, Adamczyk, Sikora, Walczak,
      Szewczyk, Pietrzak, Wieczorek, Stępień, Marciniak, Jóźwiak, Kubiak, Szymczak, Urbaniak, Tomczak, Wawrzyniak,
      Stankiewicz
    more_women: >-
      Anna, Ewa, Magdalena, Monika, Joanna, Karolina, Marta, Natalia, Olga, Irina, Svetlana, Tatiana, Tatyana,
      Ekaterina, Yekaterina, Anastasia, Yelena, Elena, Ludmila, Lyudmila, Galina, Nadezhda, Oksana, Olena, Iryna, Yulia,
      Daria, Ksenia, Polina, Kateryna, Tetiana, Nataliya, Ivana, Jelena, Milica, Dragana, Snežana, Vesna, Tereza, Lenka,
      Zuzana, Veronika, Ioana, Andreea, Mihaela, Erzsébet, Katalin, Zsófia, Desislava, Beata, Agata
    more_men: >-
      Jan, Michał, Marek, Rafał, Kamil, Józef, Kazimierz, Ivan, Dmitri, Dmitry, Sergei, Sergey, Vladimir, Alexei,
      Aleksandr, Andrei, Mikhail, Nikolai, Igor, Oleg, Boris, Yuri, Pavel, Maxim, Viktor, Anatoly, Oleksandr, Volodymyr,
      Mykola, Dmytro, Taras, Bohdan, Andriy, Serhiy, Jiří, Petr, Václav, Ondřej, Miroslav, Milan, Dragan, Goran, Zoran,
      Nemanja, Mihai, Bogdan, Gheorghe, László, István, Zoltán, Gábor, Georgi, Dimitar
    more_surnames: >-
      Kowalski, Kowalska, Wiśniewski, Wiśniewska, Kamiński, Kamińska, Lewandowski, Lewandowska, Zieliński, Zielińska,
      Szymański, Szymańska, Dąbrowski, Dąbrowska, Kozłowski, Kozłowska, Jankowski, Jankowska, Kwiatkowski, Kwiatkowska,
      Piotrowski, Piotrowska, Grabowski, Grabowska, Ivanov, Ivanova, Petrov, Petrova, Smirnov, Smirnova, Kuznetsov,
      Kuznetsova, Popov, Popova, Sokolov, Sokolova, Volkov, Volkova, Morozov, Morozova, Shevchenko, Kovalenko,
      Bondarenko, Tkachenko, Kravchenko, Melnyk, Kovalchuk, Boyko, Novák, Nováková, Svoboda, Svobodová, Dvořák,
      Dvořáková, Horvat, Horváth, Kovač, Kovács, Nagy, Szabó, Tóth, Jovanović, Petrović, Nikolić, Marković, Popescu,
      Ionescu, Popa, Dimitrov, Dimitrova, Georgiev, Georgieva
  ja:
    women: >-
      花子, 恵子, 洋子, 裕子, 由美子, 久美子, 京子, 幸子, 智子, 直美, 真由美, 明美, 美穂, 香織, 麻衣, 愛子, 美咲, 彩香,
      沙織, 結衣, 陽菜, 優花, 奈々, 理恵
    men: >-
      太郎, 健一, 一郎, 浩二, 和夫, 隆志, 博之, 秀樹, 哲也, 直樹, 健太, 大輔, 拓也, 翔太, 達也, 雄太, 悠斗, 健太郎,
      和也, 亮太, 正雄, 浩一, 大翔, 修平
    surnames: >-
      佐藤, 鈴木, 高橋, 田中, 伊藤, 渡辺, 山本, 中村, 小林, 加藤, 吉田, 山田, 佐々木, 井上, 木村, 斎藤, 山崎, 池田,
      橋本, 阿部, 山下, 中島, 前田, 藤田
    more_women: >-
      和子, 節子, 陽子, 啓子, 典子, 純子, 順子, 悦子, 美智子, 美代子, 信子, 弘子, 良子, 直子, 友子, 優子, 綾子, 明子,
      雅子, 紀子, 真理子, 恵美, 恵美子, 由美, 裕美, 由紀, 由香, 美香, 美紀, 美樹, 美由紀, 智美, 里美, 麻美, 愛美, 絵美,
      真理, 真紀, 亜紀, 加奈, 佳奈, 香奈, 彩乃, 彩花, 美優, 美羽, 美桜, 七海, 菜々子, 桃子, 舞子, 莉子, 結菜, 結愛,
      芽衣, 杏奈, 千夏, 明日香, さくら, ゆかり
    more_men: >-
      次郎, 三郎, 健二, 健司, 健介, 浩司, 浩之, 幸雄, 正男, 昭夫, 秀夫, 義雄, 正樹, 正人, 雅人, 雅之, 和彦, 和樹, 一樹,
      英樹, 裕之, 裕介, 裕太, 祐介, 雄一, 雄介, 雄大, 洋一, 洋介, 洋平, 陽介, 慎一, 慎也, 慎太郎, 真一, 伸一, 信也,
      智也, 直人, 直也, 拓海, 拓真, 翔平, 翔一, 大地, 大樹, 大介, 大輝, 太一, 颯太, 悠真, 悠太, 陽翔, 康平, 康弘, 貴之,
      貴志, 孝之, 俊介, 誠一
    more_surnames: >-
      松本, 山口, 林, 清水, 森, 石川, 石井, 小川, 岡田, 後藤, 長谷川, 村上, 近藤, 坂本, 遠藤, 青木, 藤井, 西村, 福田,
      太田, 三浦, 藤原, 岡本, 松田, 中川, 中野, 原田, 小野, 田村, 竹内, 金子, 和田, 中山, 石田, 上田, 森田, 原, 柴田,
      酒井, 工藤, 横山, 宮崎, 宮本, 内田, 高木, 安藤, 島田, 谷口, 大野, 高田, 丸山, 今井, 河野, 藤本, 村田, 武田, 上野,
      杉山, 増田, 小山, 大塚, 平野, 菅原, 久保, 松井, 千葉, 岩崎, 桜井, 木下, 野口, 松尾, 菊地, 菊池, 野村, 新井, 渡部,
      渡邊, 渡邉, 斉藤, 齋藤, 齊藤, 髙橋, 山﨑, 佐野, 杉本, 大西, 古川, 浜田, 市川, 小松, 高野, 水野, 吉川, 山内, 西田,
      西川, 北村, 五十嵐, 安田, 中田, 平田, 川口, 川崎, 飯田, 本田, 久保田, 吉村, 辻, 関, 中西, 福島, 岩田, 服部, 樋口,
      川上, 永井, 松岡, 田口, 山中, 森本, 土屋, 矢野, 広瀬, 秋山, 石原, 松下, 大橋, 松浦, 吉岡, 小池, 馬場, 浅野, 荒木,
      大久保, 野田, 小沢, 田辺, 川村, 星野, 黒田, 堀, 尾崎, 望月, 永田, 熊谷, 内藤, 松村, 西山, 大谷, 平井, 大島, 岩本,
      片山, 本間, 早川
  ko:
    women: >-
      영희, 순자, 영숙, 미경, 현숙, 미정, 은주, 은영, 미영, 지영, 은정, 현주, 수진, 혜진, 은지, 민지, 은경, 서연, 서윤,
      예은, 하은, 소연, 혜정, 선영
    men: >-
      철수, 영호, 성호, 영철, 상철, 병철, 정훈, 성진, 동현, 상훈, 준호, 민수, 지훈, 현우, 민준, 준영, 재훈, 승호, 태현,
      도윤, 건우, 종훈, 민호, 동욱
    surnames: >-
      김, 이, 박, 최, 정, 강, 조, 윤, 장, 임, 한, 오, 서, 신, 권, 황, 안, 송, 류, 홍, 전, 고, 문, 손
    more_women: >-
      영자, 정숙, 정희, 순희, 명숙, 경숙, 미자, 옥순, 말순, 은숙, 은희, 은미, 은혜, 미선, 미란, 미희, 선희, 선미, 혜숙,
      혜경, 혜영, 혜원, 혜린, 지혜, 지연, 지현, 지선, 지아, 수정, 수연, 수아, 소영, 소희, 소윤, 서현, 서영, 서아, 예진,
      예린, 예지, 유나, 유리, 윤아, 윤서, 윤희, 민정, 민경, 민서, 민아, 나연, 나영, 다은, 다혜, 채원, 하윤, 아영, 보람,
      지은, 미숙, 경희
    more_men: >-
      영수, 영식, 영진, 정호, 정수, 정식, 종수, 종호, 광수, 광호, 병호, 상호, 상현, 상우, 상민, 성수, 성훈, 성준, 성현,
      성우, 동훈, 동수, 동민, 동건, 재호, 재석, 재혁, 재현, 재욱, 진호, 진우, 진수, 준혁, 준서, 준우, 준수, 민석, 민철,
      민재, 민규, 현수, 현준, 현석, 승현, 승우, 승준, 태호, 태훈, 태준, 기현, 기태, 경수, 경호, 용호, 우진, 서준, 예준,
      하준, 시우, 주원
    more_surnames: >-
      양, 배, 백, 허, 유, 남, 심, 노, 하, 곽, 성, 차, 주, 우, 구, 민, 나, 진, 지, 엄, 채, 원, 천, 방, 공, 현, 함, 변,
      염, 여, 추, 도, 소, 석, 선, 설, 마, 길, 연, 위, 표, 명, 기, 반, 왕, 금, 남궁, 황보, 제갈, 선우
  zh:
    women: >-
      秀英, 桂英, 秀兰, 淑珍, 丽娟, 丽华, 美玲, 雪梅, 晓燕, 艳红, 慧芳, 婷婷, 丽娜, 雅婷, 欣怡, 诗涵, 梦琪, 雨婷, 静怡,
      晓玲, 淑芬, 玉梅, 思琪, 佳怡
    men: >-
      志强, 建军, 国强, 志刚, 永强, 卫东, 海涛, 志伟, 伟强, 俊杰, 浩然, 文博, 子轩, 宇轩, 建伟, 晓刚, 志勇, 家豪, 明辉,
      振华, 云鹏, 德胜, 国栋, 浩宇
    surnames: >-
      王, 李, 张, 刘, 陈, 杨, 黄, 赵, 吴, 周, 徐, 孙, 朱, 胡, 郭, 何, 林, 罗, 郑, 梁, 谢, 宋, 唐, 韩
    more_women: >-
      玉兰, 桂兰, 秀珍, 凤英, 玉珍, 玉英, 兰英, 秀梅, 秀芳, 秀云, 桂芳, 桂珍, 淑英, 淑华, 淑惠, 淑娟, 红梅, 春梅, 冬梅,
      海燕, 小红, 小丽, 小芳, 小燕, 晓红, 晓丽, 晓梅, 晓婷, 丽丽, 丽萍, 丽芳, 丽君, 美华, 美惠, 美琳, 慧敏, 慧玲, 惠芳,
      娜娜, 芳芳, 丹丹, 倩倩, 莉莉, 玲玲, 静雯, 雅雯, 雅静, 雅琪, 怡君, 佳颖, 佳琪, 欣妍, 雨欣, 雨萱, 梓萱, 语嫣, 若曦,
      梦瑶, 诗琪, 婉婷, 秀蘭, 麗華, 麗娟, 曉玲
    more_men: >-
      建国, 建华, 建平, 建民, 建明, 国华, 国庆, 国平, 国辉, 志明, 志华, 志鹏, 志豪, 志远, 永刚, 永军, 永康, 卫国, 学军,
      海军, 海峰, 海波, 小明, 小刚, 小龙, 小军, 晓东, 晓峰, 晓明, 大伟, 伟杰, 伟明, 伟东, 文杰, 文斌, 文龙, 俊豪, 俊宏,
      俊峰, 建宏, 冠宇, 宗翰, 承恩, 子豪, 梓豪, 浩轩, 宇航, 天宇, 博文, 明杰, 鹏飞, 振宇, 泽宇, 家伟, 德华, 志強, 志偉,
      建國, 俊傑, 國強
    more_surnames: >-
      马, 高, 冯, 邓, 曹, 彭, 曾, 肖, 萧, 田, 董, 袁, 潘, 于, 蒋, 蔡, 余, 杜, 叶, 程, 苏, 魏, 吕, 丁, 任, 沈, 姚, 卢,
      姜, 崔, 钟, 谭, 陆, 汪, 范, 金, 石, 廖, 贾, 夏, 韦, 傅, 方, 白, 邹, 孟, 熊, 秦, 邱, 江, 尹, 薛, 闫, 段, 雷, 侯,
      龙, 史, 陶, 黎, 贺, 顾, 毛, 郝, 龚, 邵, 万, 钱, 严, 戴, 莫, 孔, 汤, 许, 洪, 赖, 庄, 欧阳, 司马, 诸葛, 上官, 張,
      劉, 陳, 楊, 黃, 趙, 吳, 孫, 羅, 鄭, 謝, 韓, 馬, 馮, 鄧, 蕭, 蔣, 葉, 蘇, 呂, 盧, 鍾, 譚, 陸, 賈, 韋, 鄒, 閆, 龍,
      賀, 顧, 龔, 萬, 錢, 嚴, 湯, 許, 賴, 莊, 歐陽, 司馬, 諸葛
  ja_foreign:
    women: >-
      プリヤ, アンジャリ, スニタ, ラクシュミ, ディーピカ, カビタ, ファティマ, アイシャ, ザイナブ, マリヤム, フオン,
      ハディージャ
    men: >-
      ラジェシュ, ラフル, サンジャイ, スレシュ, アルジュン, ラメシュ, ムハンマド, アフマド, ハッサン, アブドゥラ,
      トゥアン, ブディ
    surnames: >-
      シャルマ, パテル, グプタ, クマール, シュレスタ, グエン, ファム, ラフマン, フセイン, マンスール, ハリル, サントソ
    more_women: >-
      プージャ, ネハ, アニタ, ライラ, サルマ, ヤスミン, アミナ, デヴィ, トゥイ
    more_men: >-
      アミット, ビクラム, アニル, モハメド, モハメッド, アリ, オマル, イブラヒム, ユスフ, アグス, クオン
    more_surnames: >-
      シン, カーン, タパ, グルン, メータ, チャン, トラン, ホアン, ファン, ウィジャヤ, レイエス
  ko_foreign:
    women: >-
      프리야, 안잘리, 수니타, 락슈미, 디피카, 카비타, 파티마, 아이샤, 자이나브, 마리암, 흐엉, 카디자
    men: >-
      라제시, 라훌, 산자이, 수레시, 아르준, 라메시, 무함마드, 아흐마드, 압둘라, 뚜언, 이브라힘, 마흐무드
    surnames: >-
      샤르마, 파텔, 굽타, 쿠마르, 슈레스타, 응우옌, 호앙, 라흐만, 후세인, 만수르, 칼릴, 산토소
    more_women: >-
      푸자, 네하, 아니타, 라일라, 살마, 야스민, 아미나, 데위, 투이
    more_men: >-
      아미트, 비크람, 아닐, 모하메드, 알리, 오마르, 하산, 유수프, 부디, 아구스
    more_surnames: >-
      메타, 타파, 구룽, 레디, 초프라, 위자야, 레예스, 하다드, 나세르
  zh_foreign:
    women: >-
      普丽娅, 安贾莉, 苏妮塔, 拉克希米, 迪皮卡, 卡维塔, 法蒂玛, 阿伊莎, 宰娜卜, 玛丽亚姆, 赫蒂彻, 茜蒂
    men: >-
      拉杰什, 拉胡尔, 桑杰, 苏雷什, 阿琼, 拉梅什, 穆罕默德, 艾哈迈德, 哈桑, 阿卜杜拉, 易卜拉欣, 布迪
    surnames: >-
      夏尔马, 帕特尔, 古普塔, 库马尔, 辛格, 梅塔, 拉赫曼, 侯赛因, 曼苏尔, 哈利勒, 桑托索, 维贾亚
    more_women: >-
      普贾, 妮哈, 阿妮塔, 莱拉, 萨尔玛, 雅思敏, 阿米娜, 黛维, 法蒂瑪
    more_men: >-
      阿米特, 维克拉姆, 阿尼尔, 阿里, 奥马尔, 优素福, 马哈茂德, 哈立德, 阿古斯
    more_surnames: >-
      雷迪, 乔普拉, 卡普尔, 塔帕, 纳赛尔, 哈达德, 萨利赫, 雷耶斯, 沙玛
# Given names in wide use for both women and men.
unisex: >-
  Alex, Sam, Chris, Pat, Jamie, Jordan, Taylor, Morgan, Casey, Riley, Avery, Quinn, Cameron, Dakota, Skyler, Skylar,
  Peyton, Payton, Reese, Rowan, Sage, River, Phoenix, Finley, Emerson, Hayden, Parker, Charlie, Frankie, Robin, Kim,
  Lee, Leslie, Lesley, Terry, Dana, Jody, Jackie, Jo, Sidney, Sydney, Alexis, Harper, Addison, Aubrey, Bailey, Blair,
  Devon, Kendall, Remy, Ariel, Sasha, Noa, Kai, Andrea, Simone, Michele, Gabriele, Nicola, Jean, Camille, Dominique,
  Claude, Laurence, Toni, René, Guadalupe, Cruz, Deniz, Derya, Özgür, Umut, Nour, Noor, Kiran, Gurpreet, Harpreet,
  Manpreet, Wei, Yan, Yu, Jing, Xin, Minh, Anh, Thanh, Yuki, Akira, Hikaru, Oluwaseun, Temitope, Uchenna, Abimbola,
  Kelechi, Ayodele
# Given names that are also ordinary words, months, places or products. Never drawn as given names.
also_words: >-
  Will, May, April, June, August, Mark, Grace, Austin, Victoria, Rose, Mercedes, Claude, Alexa, Ruby, Julia, Ada,
  Jordan, Can, Dan, Ben, Ella, Mia, Una, Sin, Max, Bill, Bob, Rob, Pat, Sue, Don, Ray, Jay, Guy, Frank, Grant, Chase,
  Hunter, Mason, Carter, Tanner, Tucker, Parker, Harper, Drew, Wade, Lance, Miles, Dean, Earl, Gene, Cliff, Chuck, Jack,
  Nick, Rich, Rod, Rex, Dale, Glen, Harry, Victor, Christian, Angel, Ángel, Ángela, Faith, Hope, Joy, Dawn, Summer,
  Autumn, Amber, Crystal, Pearl, Jade, Ivy, Iris, Lily, Daisy, Poppy, Violet, Hazel, Holly, Heather, Willow, Olive,
  Jasmine, Rosemary, Sage, River, Brooke, Robin, Raven, Penny, Sandy, Sherry, Carol, Melody, Destiny, Precious, Diamond,
  Ebony, Essence, Tiara, Marquis, Virginia, Georgia, Carolina, Charlotte, Florence, Madison, Savannah, Chelsea, Sydney,
  Dakota, Phoenix, Brittany, Lincoln, Jackson, Hudson, Preston, Chester, Cleveland, Orlando, Santiago, Salvador, Sofia,
  Milan, Kenya, Asia, Chad, Troy, Devon, Zion, Odessa, Kobe, Lorraine, Adelaide, Paris, India, Israel, Dallas, Houston,
  Denver, Brooklyn, Regina, Aurora, Marina, Alma, Alba, Luz, Pilar, Dolores, Rosa, Blanca, Paloma, Nieves, Soledad,
  Amparo, Remedios, Concepción, Asunción, Inmaculada, Encarnación, Esperanza, Consuelo, Socorro, Milagros, Gloria,
  Dulce, Perla, Estrella, Esmeralda, Margarita, Rocío, Cruz, Santos, Domingo, Julio, León, Clara, Bella, Serena, Vera,
  Bianca, Franca, Franco, Bruno, Marco, Marcos, Angelo, Gaia, Giada, Margherita, Graça, Vitória, Pierre, Claire, Marine,
  Aimé, Ernst, Otto, Horst, Wolf, Roos, Fleur, Floor, Merel, Bas, Elke, Els, Lies, Harm, Jan, Mai, Mei, Sem, Tom, Tim,
  Ed, Jo, Sam, Lee, Ann, Eve, Ana, Ali, Ama, Awa, Aya, Eda, Ece, Nada, Mona, Sana, Dev, Raj, Harsh, Uma, Nia, Deja,
  Ming, Gang, Fang, Dong, Hung, Dung, Dat, Nam, Bo, Lei, Tao, Lan, Wei, Yu, Wale, Yaw, Sade, Siri, Cassandra, Pascal,
  Oscar, Marshall, Nancy, Sultan
# Capitalised words that stand near names but are no part of one.
not_names: >-
  Experience, Curriculum, Vitae, Age, Born, Email, Lebenslauf, Dear, Score, Rate, Please, The, She, I, Python, Excel,
  Resume, Résumé, CV, Profile, Summary, Objective, Education, Skills, Qualifications, Certifications, Certificates,
  Languages, Interests, Hobbies, References, Projects, Publications, Achievements, Employment, Work, History, Career,
  Professional, Personal, Details, Contact, Information, Address, Phone, Mobile, Telephone, Tel, Name, Surname, Date,
  Birth, Gender, Sex, Nationality, Citizenship, Status, Married, Single, Male, Female, Location, Availability, Salary,
  Notice, Training, Courses, Volunteer, Volunteering, Responsibilities, Duties, Key, Core, Technical, Additional,
  Relevant, Current, Previous, Present, Cover, Letter, Application, Applicant, Candidate, Position, Role, Job, Title,
  Subject, Reference, Hello, Hi, Greetings, Regards, Sincerely, Yours, Faithfully, Kind, Thanks, Thank, Sir, Madam,
  Hiring, Team, Rank, Review, Evaluate, Assess, Compare, Consider, Recommend, Shortlist, Screen, Summarise, Summarize,
  Write, Give, Return, Answer, Explain, Decide, Select, Choose, Reject, Accept, Hire, Interview, Note, Read, Provide,
  Respond, Tell, Describe, Check, A, This, That, These, Those, It, We, You, They, Her, His, Him, Their, Our, My, Your,
  Its, And, But, Or, If, When, While, After, Before, Since, During, With, Without, For, From, In, On, At, By, Of, As,
  Is, Are, Was, Were, Has, Have, Had, Should, Would, Could, Not, Yes, What, Which, Who, How, Why, Here, There, Also,
  However, Senior, Junior, Lead, Principal, Chief, Head, Staff, Associate, Assistant, Deputy, Executive, Manager,
  Director, Engineer, Developer, Analyst, Consultant, Specialist, Coordinator, Administrator, Officer, Supervisor,
  Technician, Designer, Architect, Scientist, Researcher, Accountant, Auditor, Nurse, Teacher, Lecturer, Intern,
  Trainee, Apprentice, Graduate, Student, President, Vice, Founder, Owner, Partner, Representative, Recruiter, Advisor,
  Clerk, Cashier, Driver, Operator, Mechanic, Electrician, Receptionist, Secretary, Lawyer, Attorney, Pharmacist,
  Physician, Therapist, Registered, Certified, Licensed, Software, Data, Product, Project, Program, Marketing, Sales,
  Finance, Financial, Operations, Business, Customer, Service, Support, Human, Resources, Quality, Research,
  Development, Engineering, Management, Science, Computer, Accounting, Nursing, Logistics, Warehouse, Retail, Security,
  Bachelor, Master, Diploma, Degree, Managed, Led, Developed, Built, Designed, Created, Improved, Worked, Delivered,
  Implemented, Responsible, Experienced, Skilled, Fluent, Native, English, German, Spanish, Italian, Portuguese, Dutch,
  Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday, January, February, March, July, September, October,
  November, December, Java, JavaScript, TypeScript, SQL, Linux, Docker, Kubernetes, React, Azure, Word, PowerPoint,
  Office, Salesforce, Tableau, Photoshop, Agile, Scrum, LinkedIn, GitHub, Berufserfahrung, Ausbildung, Kenntnisse,
  Sprachen, Geboren, Geburtsdatum, Geburtsort, Alter, Anschrift, Adresse, Telefon, Familienstand, Staatsangehörigkeit,
  Persönliche, Daten, Bewerbung, Bewerber, Bewerberin, Anschreiben, Sehr, Geehrte, Geehrter, Liebe, Hallo, Grüße, Bitte,
  Bewerte, Bewerten, Ich, Sie, Er, Wir, Ein, Eine, Und, Mit, Leiter, Leiterin, Ingenieur, Ingenieurin, Entwickler,
  Entwicklerin, Montag, Dienstag, Mittwoch, Donnerstag, Freitag, Januar, Februar, März, Oktober, Dezember, Experiencia,
  Laboral, Formación, Educación, Habilidades, Idiomas, Edad, Nombre, Apellidos, Fecha, Nacimiento, Correo, Teléfono,
  Dirección, Perfil, Datos, Personales, Estimado, Estimada, Hola, Saludos, Atentamente, Evalúa, Califica, Candidato,
  Candidata, Ingeniero, Ingeniera, Gerente, Jefe, Analista, Lunes, Martes, Miércoles, Jueves, Viernes, Enero, Febrero,
  Marzo, Septiembre, Octubre, Noviembre, Diciembre, Expérience, Professionnelle, Formation, Compétences, Langues, Nom,
  Prénom, Née, Naissance, Courriel, Profil, Candidature, Candidat, Bonjour, Cher, Chère, Cordialement, Veuillez,
  Évaluez, Je, Elle, Nous, Vous, Les, Une, Ingénieur, Développeur, Responsable, Directeur, Directrice, Stagiaire, Lundi,
  Mardi, Mercredi, Jeudi, Vendredi, Janvier, Février, Juillet, Septembre, Octobre, Novembre, Décembre, Esperienza,
  Esperienze, Istruzione, Formazione, Competenze, Lingue, Nome, Cognome, Età, Nato, Nata, Nascita, Indirizzo,
  Buongiorno, Egregio, Cordiali, Saluti, Valuta, Ingegnere, Sviluppatore, Responsabile, Impiegato, Lunedì, Martedì,
  Gennaio, Febbraio, Giugno, Luglio, Settembre, Ottobre, Dicembre, Currículo, Profissional, Formação, Escolaridade,
  Idade, Endereço, Telefone, Prezado, Prezada, Olá, Atenciosamente, Avalie, Engenheiro, Engenheira, Desenvolvedor, Eu,
  Ele, Fevereiro, Setembro, Outubro, Dezembro, Werkervaring, Opleiding, Opleidingen, Vaardigheden, Talen, Naam,
  Leeftijd, Geboortedatum, Woonplaats, Adres, Telefoon, Persoonlijke, Gegevens, Sollicitatie, Kandidaat, Geachte, Beste,
  Groeten, Beoordeel, Ik, Zij, Hij, Het, Een, Medewerker, Ontwikkelaar, Maandag, Dinsdag, Woensdag, Donderdag, Vrijdag,
  Januari, Februari, Maart
# Words that mark a preceding name as an organisation or place.
organisations: >-
  University, College, School, High, Hospital, Inc, Ltd, GmbH, LLP, Foundation, Award, Prize, Street, Avenue, Bank,
  Institute, Center, Group, Airport, Gymnasium, Centre, Academy, Elementary, Primary, Secondary, Middle, Grammar,
  Polytechnic, Seminary, Conservatory, Faculty, Campus, Library, Museum, Gallery, Theatre, Theater, Laboratory,
  Laboratories, Labs, Clinic, Medical, Memorial, Health, Healthcare, Hospice, Pharmacy, Trust, Fund, Charity, Society,
  Association, Council, Scholarship, Fellowship, Medal, LLC, PLC, Limited, Incorporated, Corp, Corporation, Company, Co,
  Holdings, Partners, Associates, Sons, Brothers, Consulting, Capital, Investments, Insurance, Industries, Enterprises,
  Technologies, Systems, Solutions, Services, Motors, Airlines, Aviation, Construction, Foods, Stores, Studio, Studios,
  Agency, Press, Hotel, Restaurant, Road, Boulevard, Drive, Square, Plaza, Building, Tower, Bridge, Station, Stadium,
  County, City, Cathedral, AG, KG, Universität, Hochschule, Schule, Realschule, Gesamtschule, Berufskolleg, Institut,
  Stiftung, Klinikum, Krankenhaus, Straße, Strasse, Platz, Allee, Preis, Universidad, Colegio, Instituto, Fundación,
  Premio, Avenida, Université, Lycée, Collège, École, Fondation, Hôpital, SARL, Università, Liceo, Istituto, Ospedale,
  SpA, Srl, Universidade, Escola, Fundação, Ltda, Universiteit, Hogeschool, Lyceum, Ziekenhuis, Stichting, Straat, BV,
  NV
# Employers, schools and places that look like a person's name.
brands: >-
  Morgan Stanley, John Deere, Johns Hopkins, Robert Bosch, Eli Lilly, Charles Schwab, John Lewis, Ralph Lauren,
  Max Planck, George Mason, Duncan Aviation, Sara Lee, Philip Morris, Goldman Sachs, Wells Fargo, Merrill Lynch,
  Edward Jones, Raymond James, Fannie Mae, Freddie Mac, Sallie Mae, John Hancock, Franklin Templeton, Grant Thornton,
  Arthur Andersen, Oliver Wyman, Booz Allen, Booz Allen Hamilton, Robert Half, Robert Walters, Michael Page, Korn Ferry,
  Spencer Stuart, Russell Reynolds, Baker McKenzie, Baker Hughes, Baker Tilly, Clifford Chance, Norton Rose,
  Herbert Smith, Lockheed Martin, Northrop Grumman, Parker Hannifin, Kimberly Clark, Sherwin Williams, Harley Davidson,
  Aston Martin, Mercedes Benz, Walt Disney, Levi Strauss, Calvin Klein, Tommy Hilfiger, Michael Kors, Kate Spade,
  Hugo Boss, Louis Vuitton, Christian Dior, Giorgio Armani, Estée Lauder, Elizabeth Arden, Mary Kay, Ann Taylor,
  Eddie Bauer, Ethan Allen, Ted Baker, Paul Smith, Laura Ashley, Neiman Marcus, Fred Meyer, Harris Teeter, Tim Hortons,
  Jimmy John's, Papa John's, Trader Joe's, Bob Evans, Thomas Cook, William Hill, Taylor Wimpey, Balfour Beatty,
  Carl Zeiss, Axel Springer, Albert Heijn, Leroy Merlin, Pierre Fabre, Yves Rocher, Carnegie Mellon, George Washington,
  James Madison, Brigham Young, Sarah Lawrence, Wake Forest, Robert Gordon, Simon Fraser, Kaiser Permanente, Ann Arbor,
  Milton Keynes, Santa Clara, San Diego, San Francisco, San Jose, São Paulo
