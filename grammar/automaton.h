/* The steps of the automaton that scripts/automata/code_parser.py writes as statements.
 *
 * Those statements are the initial action of Bison's parser, and work on its stacks and its look-ahead.
 * They know only the ordinary course of a parse. At a syntax error, a full stack or the end they hand
 * over to Bison's own loop, which finds everything as it would have left it, and goes on by its tables. */
#ifndef SHEEN_GRAMMAR_AUTOMATON_H
#define SHEEN_GRAMMAR_AUTOMATON_H

#define ENTER(state) (*yyssp = (state))

#define LOOK_AHEAD()                \
    if (yychar == TOKEN_GLSL_EMPTY) \
    yychar = next_token(parser)

#define NEED_ROOM()                                 \
    if (UNLIKELY(yyssp >= yyssa + YYINITDEPTH - 2)) \
    goto hand_over

#define SHIFT()                  \
    NEED_ROOM();                 \
    yyssp++;                     \
    *++yyvsp = parser->value;    \
    *++yylsp = parser->location; \
    yychar = TOKEN_GLSL_EMPTY

/* Until its action says otherwise, a phrase has the value and the location of its first part. */
#define BEGIN_PHRASE(length)                    \
    if ((length) == 0)                          \
        NEED_ROOM();                            \
    yyval = yyvsp[(length) ? 1 - (length) : 0]; \
    yyloc = yylsp[(length) ? 1 - (length) : 0]

#define END_PHRASE(length)  \
    YYPOPSTACK((length)-1); \
    *yyvsp = yyval

#define HAND_OVER()            \
    yylval = parser->value;    \
    yylloc = parser->location; \
    yystate = *yyssp;          \
    goto yysetstate

#endif
