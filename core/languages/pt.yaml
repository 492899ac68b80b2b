# Portuguese. Model-written; docs/languages.md explains the keys and the notation.
words:
  yes: >-
    sim, claro [que sim], com certeza, certamente, sem dúvida[s], exato, exatamente,
    [é] isso (mesmo|aí), é isso, beleza, blz, fechado, combinado, [estou|estamos] de acordo,
    [eu] (aprovo|confirmo|concordo|autorizo|aceito), aprovado, aprovada, confirmado, autorizado,
    pode[s|m] (seguir|prosseguir|continuar|avançar|ir|fazer|mandar|rodar|executar|subir|aprovar|confirmar sim),
    manda (ver|bala), (vai|vá|siga|segue) em frente, prossiga, vamos (lá|nessa|em frente), bora,
    sem problema[s], positivo, afirmativo
  yes_alone: aprovar, confirmar, pode, isso, segue, siga, avança
  yes_local: s, tá, uhum, aham, pode ser, força
  subject: >-
    isso, isto, tudo, assim, (o|esse|este) plano, os dados, as informações, (por|para|pra) mim
  link: está, estão, tá, é, parece, me parece, parece me, ficou, seria
  degree: tudo, muito, super, totalmente, perfeitamente
  good: >-
    certo, certinho, certa, certos, correto, correta, corretos, corretas, ótimo, perfeito,
    excelente, ok, (está|tá|parece|muito|ficou) (bom|bem), (está|tá) tudo bem, em ordem,
    boa ideia
  tail: >-
    (por|para|pra) mim, assim, agora, então, isso, com (isso|o deploy|o plano), o deploy, mesmo,
    em frente
  echo: >-
    pode, isso, tudo bem, bom, boa, legal, show, entendi, entendido, quero, faça, faz, manda,
    segue, siga, vai, continue, continua, execute, roda, (está|tá) bom assim
  polite: >-
    por (favor|gentileza), pf, pfv, se faz favor, [muito] (obrigado|obrigada), obg, valeu, vlw,
    grato, grata, pela ajuda, senhor, senhora, amigo, amiga, cara, pessoal, chefe
  lead: e, então, ah, oi, olá
  no: >-
    não, nunca, jamais, negativo, nem pensar, de (jeito nenhum|forma alguma), claro que não,
    acho que não, melhor não, (agora|ainda|hoje) não, errado, incorreto, rejeitado, rejeito,
    recuso, negado, reprovado, discordo
  stop: >-
    cancela, cancele, cancelado, pare, parar, aborta, abortar, aborte, interrompa, esquece,
    esqueça, deixa (pra|para) lá
  skip: pula, pule, saltar, salta, ignorar, ignora, ignore
  not: não, nem, nada
  object: isso, isto, o, a, esse, essa, este, esta, tudo, etapa, passo, eu, agora, por enquanto
  change: >-
    ajusta, ajuste, muda, mude, mudar, altera, altere, alterar, troca, troque, trocar, usa, use,
    corrige, corrija, reduza, aumente
  instead: em vez, ao invés, no lugar, mudei de ideia, prefiro
  scope: só, apenas, somente, sem, exceto, menos
  value: outro, outra, amanhã
  detail: em, na, para, pra, com
  want: >-
    [eu] (quero|queria|preciso|gostaria)
  correction: na verdade, desculpa, desculpe
  reason: arriscado, depois, mais tarde
  but: mas, porém, só que
  doubt: >-
    talvez, acho [que], quem sabe, espera, espere, peraí, pera, calma, um (momento|minuto),
    não tenho certeza, depende, até agora, sei lá, pois não, tá bom então tá
  if: se, caso, desde que, quando, contanto que, assim que
  question: por que, o que, como, qual, quem, onde, será, né
  ordinary: já, ano, da, no, si
  pick: >-
    opção, opções, número, a, o, [eu] (quero|prefiro|escolho), (vou|vamos|vai) (de|com),
    pode ser, usa, use, só
  and: e, também
  through: até
  all: todos, todas, tudo, todas as opções
  last: últim(o|a)
  dont_know: >-
    [eu] não sei, sei lá, não faço ideia
  continue: pronto, feito, terminei
  withdraw: retirar, desfazer
  take_back: >-
    (retiro|revogo|retirar) [a|o] (minha aprovação|meu voto|meu sim|meu ok)
  no_objection: >-
    (retiro|retirar) [a] minha objeção, objeção retirada, sem (objeção|objeções), nenhuma objeção
  because: porque
signs:
  wait: >-
    esper(a|e|em|ar|aí), pera, peraí, calma, aguard*, segur(a|e|em), um (momento|minuto|segundo),
    paus*, adi(a|e|ar), mais tarde, congel*
  against: >-
    sou contra, contra, objeção, veto, bloque*, discord*, rejeit*, recus*, retiro, revog*,
    por engano, sem querer, cancel*, anul*, esquec*, cala a boca
  fault: >-
    quebr*, falh*, erro, erros, errad*, caiu, fora do ar, vermelh*, problema*, falta*, risco*,
    arriscad*, perig*, incidente*, ruim, travou, travad*, preocup*, desnecessári*, nenhum*,
    avariad*, ninguém, tampouco, proibid*
  need: precisa*, tem que, tem de, deve, devem
  condition: antes, depois, primeiro, até
  demand: deveria*, melhor
  nit: só um detalhe, não bloqueia
  praise: >-
    bom trabalho, gostei, a favor, show, top, legal, fantástico, sem (problemas|erros),
    nenhum problema, nada contra
  harmless: bom dia, boa (tarde|noite), sem pressa, até (logo|amanhã|mais)
ordinals: >-
  primeir(o|a), segund(o|a), terceir(o|a), quart(o|a), quint(o|a), sext(o|a), sétim(o|a),
  oitav(o|a), non(o|a), décim(o|a)
numbers: >-
  (um|uma), (dois|duas), três, quatro, cinco, seis, sete, oito, nove, dez
